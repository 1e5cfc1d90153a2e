// The fixed part of the driver. It follows the solution in one translation unit, so it is C++98 and
// includes nothing. Codecs are classes, so that no function of the solution's can be picked in their place.

namespace srmjudge_driver {

typedef __SIZE_TYPE__ Size;

struct Services {
    void (*read)(void* bytes, Size size);
    void (*write)(const void* bytes, Size size);
    void* (*allocate_zeroed)(Size size, Size alignment);
    void (*crash)(const char* cause);
};

static const Services* services;

template <class T>
struct Scalar {
    static void read(T& value) { services->read(&value, sizeof value); }
    static void write(T value) { services->write(&value, sizeof value); }

    // An element of a vector<bool> has no address.
    template <class Container>
    static void read_element(Container& container, Size index) {
        T value;
        read(value);
        container[index] = value;
    }
};

static Size read_length() {
    unsigned length;
    Scalar<unsigned>::read(length);
    return length;
}

template <class Codec>
struct Compound {
    template <class Container>
    static void read_element(Container& container, Size index) {
        Codec::read(container[index]);
    }
};

struct Text : Compound<Text> {
    template <class String>
    static void read(String& text) {
        const Size length = read_length();
        text.resize(length);
        if (length != 0) services->read(&text[0], length);
    }

    template <class String>
    static void write(const String& text) {
        Scalar<unsigned>::write(static_cast<unsigned>(text.size()));
        services->write(text.data(), text.size());
    }
};

template <class Element>
struct List : Compound<List<Element> /* C++98 needs a gap here */> {
    template <class Vector>
    static void read(Vector& list) {
        Vector(read_length()).swap(list);
        for (Size i = 0; i != list.size(); ++i) Element::read_element(list, i);
    }

    template <class Vector>
    static void write(const Vector& list) {
        Scalar<unsigned>::write(static_cast<unsigned>(list.size()));
        for (Size i = 0; i != list.size(); ++i) Element::write(list[i]);
    }
};

struct Zeroed {
    Size alignment;
};

}  // namespace srmjudge_driver

// "new T()" would zero the object by touching all of it.
inline void* operator new(srmjudge_driver::Size size, srmjudge_driver::Zeroed memory) {
    return srmjudge_driver::services->allocate_zeroed(size, memory.alignment);
}
