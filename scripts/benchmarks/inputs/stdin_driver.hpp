// The baselines' driver: values on standard input and output, each vector and string after its length.
#include <iostream>
#include <string>
#include <vector>

namespace baseline {

template <class Number>
void read(Number& number) {
    std::cin >> number;
}

inline void read(char& character) {
    int code = 0;
    std::cin >> code;
    character = static_cast<char>(code);
}

inline void read(std::string& text) {
    int length = 0;
    (std::cin >> length).ignore();
    text.resize(length);
    std::cin.read(text.data(), length);
}

template <class Element>
void read(std::vector<Element>& elements) {
    int length = 0;
    std::cin >> length;
    elements.resize(length);
    for (Element& element : elements) baseline::read(element);
}

template <class Number>
void write(const Number& number) {
    std::cout << +number << '\n';
}

inline void write(const std::string& text) {
    std::cout << text.size() << '\n' << text << '\n';
}

template <class Element>
void write(const std::vector<Element>& elements) {
    std::cout << elements.size() << '\n';
    for (const Element& element : elements) baseline::write(element);
}

}  // namespace baseline
