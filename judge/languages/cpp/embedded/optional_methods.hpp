// Lets the compiler say which of a verifier's methods exist, and whether they fit.
// It follows driver.hpp and <type_traits>.

namespace srmjudge_driver {

// In the order of Presence.
enum { kAbsent, kCallable, kMismatched };

/// An argument that refuses to become a narrower number.
template <class T>
struct Lossless {
    operator T&() const;
    template <class U, class = std::enable_if_t<std::is_arithmetic_v<U> &&
                                                (sizeof(U) < sizeof(T) ||
                                                 std::is_integral_v<U> != std::is_integral_v<T>)>>
    operator U() const = delete;
};

template <class T>
using Argument = std::conditional_t<std::is_arithmetic_v<T>, Lossless<T>, T&>;

struct NoMembers {};

template <class Class, class Decoy>
struct Both : std::conditional_t<std::is_final_v<Class>, NoMembers, Class>, Decoy {};

template <class Method, class Class, class Result, class... Parameters>
constexpr int presence() {
    if (std::is_invocable_r_v<Result, Method, Class*, Argument<Parameters>...>) return kCallable;
    return Method::template is_named<Class>(0) ? kMismatched : kAbsent;
}

}  // namespace srmjudge_driver

// A member of any kind or access makes the decoy's name ambiguous in a class that derives from both.
#define SRMJUDGE_OPTIONAL_METHOD(Method, name)                                                   \
    struct Method {                                                                              \
        struct Decoy {                                                                           \
            int name;                                                                            \
        };                                                                                       \
        template <class Class, class = decltype(&Both<Class, Decoy>::name)>                      \
        static constexpr bool is_named(int) {                                                    \
            return false;                                                                        \
        }                                                                                        \
        template <class Class>                                                                   \
        static constexpr bool is_named(...) {                                                    \
            return true;                                                                         \
        }                                                                                        \
        template <class Class, class... Args>                                                    \
        auto operator()(Class* object, Args&&... args) const -> decltype(object->name(args...)); \
    };
