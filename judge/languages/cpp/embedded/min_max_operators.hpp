// The operators that g++ dropped, rebuilt from ones with the same precedence:
//
//     a >? b     becomes   a > Pick<true>() > b
//     a >?= b    becomes   a |= Update<true>() = b
//
// Operands are taken by value, so each is evaluated once and a static constant needs no definition.

namespace srmjudge_min_max {

#if __cplusplus >= 201103L
#define SRMJUDGE_CONSTEXPR constexpr
#else
#define SRMJUDGE_CONSTEXPR inline
#endif

template <class A, class B>
struct Common {
    static A a();
    static B b();
    typedef __typeof__(true ? a() : b()) Type;
};

template <bool is_max, class A>
struct LeftOperand {
    SRMJUDGE_CONSTEXPR explicit LeftOperand(A operand) : a(operand) {}

    template <class B>
    SRMJUDGE_CONSTEXPR typename Common<A, B>::Type operator>(B b) const {
        return (is_max ? b < a : a < b) ? a : b;
    }

    A a;
};

template <bool is_max>
struct Pick {};

template <class A, bool is_max>
SRMJUDGE_CONSTEXPR LeftOperand<is_max, A> operator>(A a, Pick<is_max>) {
    return LeftOperand<is_max, A>(a);
}

template <bool is_max, class B>
struct RightOperand {
    B b;
};

template <bool is_max>
struct Update {
    template <class B>
    RightOperand<is_max, B> operator=(B b) const {
        const RightOperand<is_max, B> operand = {b};
        return operand;
    }
};

template <class A, bool is_max, class B>
inline A& operator|=(A& a, RightOperand<is_max, B> operand) {
    if (is_max ? a < operand.b : operand.b < a) a = operand.b;
    return a;
}

// An element of a vector<bool> or a bitset is a temporary that refers to its bit.
template <class A, bool is_max, class B>
inline A operator|=(const A& bit, RightOperand<is_max, B> operand) {
    A reference(bit);
    reference = bool(bit) > Pick<is_max>() > operand.b;
    return reference;
}

}  // namespace srmjudge_min_max
