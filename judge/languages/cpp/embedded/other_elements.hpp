// Passes a vector of numbers to a method that spells the element another way: long for long long, or
// whatever a macro has made of int. It follows driver.hpp and <vector>.

namespace srmjudge_driver {

struct Widen {
    template <class From, class To>
    static void copy(const From& from, To& to) {
        typedef char LosesNoDigits[sizeof(To) >= sizeof(From) ? 1 : -1];
        to = static_cast<To>(from);
    }

    template <class From, class To>
    static void copy(const std::vector<From>& from, std::vector<To>& to) {
        to.resize(from.size());
        for (Size i = 0; i != from.size(); ++i) Widen::copy(from[i], to[i]);
    }
};

template <class Vector>
struct AnyElements {
    explicit AnyElements(const Vector& given) : from(given) {}

    template <class Element>
    operator std::vector<Element>&() const {
        std::vector<Element>* to = new std::vector<Element>;
        Widen::copy(from, *to);
        return *to;
    }

    const Vector& from;
};

}  // namespace srmjudge_driver
