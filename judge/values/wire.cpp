#include "values/wire.hpp"

#include <cstring>

namespace srmjudge {
namespace {

template <typename Number>
void put_number(std::string& out, Number number) {
    out.append(reinterpret_cast<const char*>(&number), sizeof number);
}

void put_value(std::string& out, const Value& value, Type type) {
    if (type.is_vector()) {
        put_number(out, static_cast<std::uint32_t>(value.elements().size()));
        for (const Value& element : value.elements()) put_value(out, element, type.element());
        return;
    }
    switch (type.scalar) {
        case Scalar::Int: return put_number(out, static_cast<std::int32_t>(value.integer()));
        case Scalar::Long: return put_number(out, value.integer());
        case Scalar::Double: return put_number(out, value.real());
        case Scalar::Bool: return put_number(out, value.truth());
        case Scalar::Char: return put_number(out, value.character());
        case Scalar::String:
            put_number(out, static_cast<std::uint32_t>(value.text().size()));
            out += value.text();
    }
}

/// Past the end of its bytes it reads zeros, and remembers that it did.
class WireReader {
public:
    explicit WireReader(std::string_view bytes) : rest_(bytes) {}

    bool read_exactly_all() const { return !overran_ && rest_.empty(); }

    Value value(Type type) {
        if (type.is_vector()) return vector(type.element());
        switch (type.scalar) {
            case Scalar::Int: return Value(number<std::int32_t>());
            case Scalar::Long: return Value(number<std::int64_t>());
            case Scalar::Double: return Value(number<double>());
            case Scalar::Bool: return Value(number<char>() != 0);
            case Scalar::Char: return Value(number<char>());
            case Scalar::String: break;
        }
        return Value(std::string(take(number<std::uint32_t>())));
    }

private:
    Value vector(Type element) {
        Values elements;
        for (auto left = number<std::uint32_t>(); left > 0 && !overran_; --left) {
            elements.push_back(value(element));
        }
        return Value(std::move(elements));
    }

    template <typename Number>
    Number number() {
        Number result{};
        const std::string_view bytes = take(sizeof result);
        if (!overran_) std::memcpy(&result, bytes.data(), sizeof result);
        return result;
    }

    std::string_view take(std::size_t count) {
        overran_ = overran_ || count > rest_.size();
        const std::string_view bytes = rest_.substr(0, count);
        rest_.remove_prefix(bytes.size());
        return bytes;
    }

    std::string_view rest_;
    bool overran_ = false;
};

}  // namespace

std::string to_wire(const Values& values, std::span<const Type> types) {
    std::string bytes;
    for (std::size_t i = 0; i < types.size(); ++i) put_value(bytes, values.at(i), types[i]);
    return bytes;
}

std::optional<Values> from_wire(std::string_view bytes, std::span<const Type> types) {
    WireReader reader(bytes);
    Values values;
    for (const Type type : types) values.push_back(reader.value(type));
    if (!reader.read_exactly_all()) return std::nullopt;
    return values;
}

}  // namespace srmjudge
