"""Values as values/wire.hpp carries them. A type is its C++ spelling, such as "vector<long long>"."""

from __future__ import annotations

import struct

LENGTH = struct.Struct("=i")
NUMBER_FORMATS = {"int": "i", "long long": "q", "double": "d", "bool": "?"}
EXACT_TYPES = {"int": int, "long long": int, "double": float, "bool": bool}
WANTED = {
    "int": "an int of 32 bits",
    "long long": "an int of 64 bits",
    "double": "a float",
    "bool": "a bool",
    "char": "a str of one character",
    "string": "a str",
}


def element_of(kind: str) -> str:
    """Empty for a type that is not a vector."""
    return kind.partition("<")[2][:-1]


class Reader:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.at = LENGTH.size  # Past the method's index.

    def value(self, kind: str) -> object:
        if kind in NUMBER_FORMATS:
            return self.numbers(kind, 1)[0]
        if kind == "char":
            return chr(self.take(1)[0])
        (length,) = LENGTH.unpack(self.take(LENGTH.size))
        if kind == "string":
            return self.take(length).decode(errors="surrogateescape")
        element = element_of(kind)
        if element in NUMBER_FORMATS:
            return self.numbers(element, length)
        return tuple([self.value(element) for _ in range(length)])

    def numbers(self, kind: str, count: int) -> tuple[object, ...]:
        layout = f"={count}{NUMBER_FORMATS[kind]}"
        return struct.unpack(layout, self.take(struct.calcsize(layout)))

    def take(self, size: int) -> bytes:
        start, end = self.at, self.at + size
        self.at = end
        return self.data[start:end]


class WrongType(Exception):
    def __init__(self, value: object, kind: str) -> None:
        self.found = "None" if value is None else f"a value of type {type(value).__name__}"
        if isinstance(value, (float, str)) or (isinstance(value, int) and value.bit_length() < 200):
            self.found = f"{value!r:.80} ({type(value).__name__})"
        self.wanted = WANTED.get(kind, "a list, a tuple or another iterable")
        self.place = ""

    def __str__(self) -> str:
        return f"returned {self.found}{self.place and ' at ' + self.place} where {self.wanted} is required"


def put(out: bytearray, value: object, kind: str) -> None:
    if kind not in WANTED:
        return put_vector(out, value, kind)
    if type(value).__module__ == "numpy" and getattr(value, "ndim", None) == 0:
        value = getattr(value, "item")()
    try:
        out += scalar_bytes(value, kind)
    except (struct.error, OverflowError, UnicodeError):
        raise WrongType(value, kind) from None


def scalar_bytes(value: object, kind: str) -> bytes:
    if kind == "string" and isinstance(value, str):
        text = value.encode(errors="surrogateescape")
        return LENGTH.pack(len(text)) + text
    if kind == "char" and isinstance(value, str) and len(value) == 1:
        return value.encode("latin-1")
    # Python counts a bool as an int. An int may stand for a float, as in `return 0`.
    is_number = isinstance(value, int) or (kind == "double" and isinstance(value, float))
    if kind in NUMBER_FORMATS and is_number and isinstance(value, bool) == (kind == "bool"):
        return struct.pack("=" + NUMBER_FORMATS[kind], value)
    raise WrongType(value, kind)


def put_vector(out: bytearray, value: object, kind: str) -> None:
    element = element_of(kind)
    is_iterable = hasattr(value, "__iter__") or hasattr(value, "__getitem__")
    # A str would pass for a list of one-letter strings.
    if not is_iterable or (isinstance(value, str) and element != "char"):
        raise WrongType(value, kind)
    items = list(value)  # type: ignore[call-overload]
    out += LENGTH.pack(len(items))
    if element in NUMBER_FORMATS and set(map(type, items)) == {EXACT_TYPES[element]}:
        try:
            out += struct.pack(f"={len(items)}{NUMBER_FORMATS[element]}", *items)
            return
        except struct.error:
            pass  # The slow way says which element is out of range.
    for index, item in enumerate(items):
        try:
            put(out, item, element)
        except WrongType as error:
            error.place = f"[{index}]{error.place}"
            raise
