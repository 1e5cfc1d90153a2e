package srmjudge;

import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * Harness DRIVER MEMORY_MB RESULT PARAMETER...: runs one case.
 * No class of the solution's is loaded until the host has started the clock.
 */
public final class Harness implements Thread.UncaughtExceptionHandler {
    // As in host/channels.hpp.
    private static final String ARGUMENTS = "/proc/self/fd/3";
    private static final String ANSWER = "/proc/self/fd/4";
    private static final String CONTROL = "/proc/self/fd/5";
    private static final char RETURNED = 'R';
    private static final char WRONG_TYPE = 'W';
    private static final char CRASHED = 'C';
    private static final char OUT_OF_MEMORY = 'M';
    private static final char OUT_OF_STACK = 'S';

    private static final int FRAMES_SHOWN = 8;

    private final Prints prints = new Prints();
    private final RandomAccessFile answer = new RandomAccessFile(ANSWER, "rw");
    private final String outOfHeap;
    // Given back when a case fails, since even saying so takes room.
    private byte[] reserve = new byte[1 << 17];

    private Harness(String memoryMb) throws IOException {
        outOfHeap = "the heap outgrew the memory limit of " + memoryMb + " MB";
    }

    public static void main(String[] words) throws IOException {
        Harness harness = new Harness(words[1]);
        PrintStream stream = new PrintStream(harness.prints, false, "UTF-8");
        System.setOut(stream);
        System.setErr(stream);
        Thread.setDefaultUncaughtExceptionHandler(harness);
        Wire wire = new Wire(new FileInputStream(ARGUMENTS), new FileOutputStream(harness.answer.getFD()));

        try (OutputStream control = new FileOutputStream(CONTROL)) {
            control.write('!');
        }
        while (System.in.read() >= 0) continue;
        harness.call(words, wire);
    }

    private void call(String[] words, Wire wire) {
        try {
            wire.read("int"); // The method's index.
            Object[] arguments = new Object[words.length - 3];
            for (int i = 0; i < arguments.length; i++) arguments[i] = wire.read(words[i + 3]);
            Object result =
                Class.forName(words[0]).getMethod("call", Object[].class).invoke(null, (Object) arguments);
            synchronized (this) {
                wire.writeAnswer(RETURNED, result, words[2]);
                exit();
            }
        } catch (Wire.WrongType error) {
            fail(WRONG_TYPE, error.getMessage());
        } catch (IOException tooLarge) {
            exit(); // The judge can tell from the file's size.
        } catch (Throwable wrapper) {
            reserve = null;
            Throwable error = unwrapped(wrapper);
            failIfOutOfMemory(error);
            fail(CRASHED, describe(error));
        }
    }

    /** An exception ends only its own thread, as it does anywhere. Running out of memory ends the case. */
    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        reserve = null;
        failIfOutOfMemory(error);
        System.err.println(thread.getName() + ": " + describe(error));
    }

    private void failIfOutOfMemory(Throwable error) {
        if (error instanceof OutOfMemoryError)
            fail(OUT_OF_MEMORY, outOfHeap);
        if (error instanceof StackOverflowError)
            fail(OUT_OF_STACK, "");
    }

    private static Throwable unwrapped(Throwable error) {
        while (error.getCause() != null
            && (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError)) {
            error = error.getCause();
        }
        return error;
    }

    /** With the user's frames, innermost first and each line once. */
    private static String describe(Throwable error) {
        Set<Integer> lines = new LinkedHashSet<>();
        for (StackTraceElement frame : error.getStackTrace()) {
            String owner = frame.getClassName();
            boolean isForeign = frame.getModuleName() != null || owner.startsWith("srmjudge.")
                || owner.endsWith("SrmjudgeDriver");
            if (!isForeign && lines.size() < FRAMES_SHOWN)
                lines.add(frame.getLineNumber());
        }
        String text = error.toString();
        StringBuilder cause = new StringBuilder("uncaught exception ");
        cause.append(text, 0, Math.min(text.length(), 1000));
        for (int line : lines) cause.append("\nat line ").append(line);
        return cause.toString();
    }

    private synchronized void fail(char tag, String cause) {
        try {
            answer.seek(0);
            answer.write((tag + cause + '\0').getBytes(StandardCharsets.UTF_8));
        } catch (IOException closed) {
            // The judge reports an exit with no answer.
        }
        exit();
    }

    /** Waits for no thread and runs no hook. */
    private void exit() {
        prints.flush();
        Runtime.getRuntime().halt(0);
    }
}
