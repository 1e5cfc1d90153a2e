// Moves the arguments into the method where it lets them be moved. Copying them would take a tenth of a
// typical build, and double the memory of a large input.

#if __cplusplus >= 201103L

namespace srmjudge_driver {

struct Caller {
    template <class Class, class... Args>
    static auto call(int, Class* object, Args&... args)
        -> decltype(object->METHOD(static_cast<Args&&>(args)...)) {
        return object->METHOD(static_cast<Args&&>(args)...);
    }

    template <class Class, class... Args>
    static auto call(long, Class* object, Args&... args) -> decltype(object->METHOD(args...)) {
        return object->METHOD(args...);
    }
};

}  // namespace srmjudge_driver

#define SRMJUDGE_CALL(...) Caller::call(0, srmjudge_object, __VA_ARGS__)
#else
#define SRMJUDGE_CALL(...) srmjudge_object->METHOD(__VA_ARGS__)
#endif
