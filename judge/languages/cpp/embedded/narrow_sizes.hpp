// TopCoder's machines were 32-bit for years: a size was an unsigned int, a distance an int and an int64_t
// a long long, so these calls had arguments of one type. They are templates so that they can take no other
// call.

namespace std {

template <class A, class B>
struct SrmjudgeWider {};
template <>
struct SrmjudgeWider<int, long> {
    typedef long Type;
};
template <>
struct SrmjudgeWider<long, int> : SrmjudgeWider<int, long> {};
template <>
struct SrmjudgeWider<unsigned, unsigned long> {
    typedef unsigned long Type;
};
template <>
struct SrmjudgeWider<unsigned long, unsigned> : SrmjudgeWider<unsigned, unsigned long> {};

template <>
struct SrmjudgeWider<long, long long> {
    typedef long long Type;
};
template <>
struct SrmjudgeWider<long long, long> : SrmjudgeWider<long, long long> {};

template <class A, class B>
inline typename SrmjudgeWider<A, B>::Type min(A a, B b) {
    return b < a ? b : a;
}

template <class A, class B>
inline typename SrmjudgeWider<A, B>::Type max(A a, B b) {
    return a < b ? b : a;
}

}  // namespace std
