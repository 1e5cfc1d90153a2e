package srmjudge;

import java.io.*;
import java.lang.reflect.Array;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Values as values/wire.hpp carries them. A type is its C++ spelling, such as "vector<long long>". */
final class Wire {
    static final class WrongType extends Exception {
        private final String found;
        private String place = "";

        WrongType(String found) { this.found = found; }

        @Override
        public String getMessage() {
            return "returned " + found + (place.isEmpty() ? "" : " at " + place);
        }
    }

    private static final boolean IS_REVERSED = ByteOrder.nativeOrder() == ByteOrder.LITTLE_ENDIAN;

    private final DataInputStream in;
    private final DataOutputStream out;

    Wire(InputStream arguments, OutputStream answer) {
        in = new DataInputStream(new BufferedInputStream(arguments));
        out = new DataOutputStream(new BufferedOutputStream(answer));
    }

    Object read(String type) throws IOException {
        switch (type) {
            case "int": return ordered(in.readInt());
            case "long long": return ordered(in.readLong());
            case "double": return Double.longBitsToDouble(ordered(in.readLong()));
            case "bool": return in.readBoolean();
            case "char": return (char) in.readUnsignedByte();
            case "string": return new String(in.readNBytes(ordered(in.readInt())), StandardCharsets.UTF_8);
            default: return readArray(elementOf(type), ordered(in.readInt()));
        }
    }

    private Object readArray(String element, int length) throws IOException {
        Object array = Array.newInstance(classOf(element), length);
        for (int i = 0; i < length; i++) Array.set(array, i, read(element));
        return array;
    }

    void writeAnswer(char tag, Object value, String type) throws IOException, WrongType {
        out.write(tag);
        write(value, type);
        out.flush();
    }

    private void write(Object value, String type) throws IOException, WrongType {
        if (value == null)
            throw new WrongType("null");
        switch (type) {
            case "int": out.writeInt(ordered((int) value)); break;
            case "long long": out.writeLong(ordered((long) value)); break;
            case "double": out.writeLong(ordered(Double.doubleToLongBits((double) value))); break;
            case "bool": out.writeBoolean((boolean) value); break;
            case "char": writeChar((char) value); break;
            case "string": writeString((String) value); break;
            default: writeArray(value, elementOf(type));
        }
    }

    private void writeChar(char value) throws IOException, WrongType {
        if (value > 0xFF)
            throw new WrongType("the char " + (int) value + ", which is wider than a byte");
        out.write(value);
    }

    private void writeString(String value) throws IOException, WrongType {
        byte[] bytes = value.getBytes(StandardCharsets.UTF_8);
        // Half of a surrogate pair would turn into a question mark.
        if (!new String(bytes, StandardCharsets.UTF_8).equals(value))
            throw new WrongType("a String that is not valid Unicode");
        out.writeInt(ordered(bytes.length));
        out.write(bytes);
    }

    private void writeArray(Object array, String element) throws IOException, WrongType {
        int length = Array.getLength(array);
        out.writeInt(ordered(length));
        for (int i = 0; i < length; i++) {
            try {
                write(Array.get(array, i), element);
            } catch (WrongType error) {
                error.place = "[" + i + "]" + error.place;
                throw error;
            }
        }
    }

    private static Class<?> classOf(String type) {
        switch (type) {
            case "int": return int.class;
            case "long long": return long.class;
            case "double": return double.class;
            case "bool": return boolean.class;
            case "char": return char.class;
            case "string": return String.class;
            default: return Array.newInstance(classOf(elementOf(type)), 0).getClass();
        }
    }

    private static String elementOf(String type) {
        return type.substring("vector<".length(), type.length() - 1);
    }

    private static int ordered(int value) { return IS_REVERSED ? Integer.reverseBytes(value) : value; }

    private static long ordered(long value) { return IS_REVERSED ? Long.reverseBytes(value) : value; }
}
