#include "values/value.hpp"

#include <cmath>

namespace srmjudge {
namespace {

template <typename T>
int three_way(T a, T b) {
    return a < b ? -1 : static_cast<int>(b < a);
}

}  // namespace

int order(const Value& a, const Value& b) {
    if (a.data_.index() != b.data_.index()) return three_way(a.data_.index(), b.data_.index());
    if (a.is_integer()) return three_way(a.integer(), b.integer());
    if (a.is_truth()) return three_way(a.truth(), b.truth());
    if (a.is_character()) return three_way(a.character(), b.character());
    if (a.is_text()) return a.text().compare(b.text());
    if (a.is_real()) {
        const int by_nan = three_way(std::isnan(a.real()), std::isnan(b.real()));
        return by_nan != 0 ? by_nan : three_way(a.real(), b.real());
    }
    const Values& left = a.elements();
    const Values& right = b.elements();
    for (std::size_t i = 0; i < left.size() && i < right.size(); ++i) {
        if (const int result = order(left[i], right[i]); result != 0) return result;
    }
    return three_way(left.size(), right.size());
}

}  // namespace srmjudge
