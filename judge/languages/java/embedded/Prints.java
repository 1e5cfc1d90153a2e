package srmjudge;

import java.io.*;

/**
 * Standard output and error. The first writes go out at once, and so survive any end.
 * Later ones are buffered for speed, and a thread flushes them every few milliseconds.
 */
final class Prints extends BufferedOutputStream implements Runnable {
    private static final int UNBUFFERED_WRITES = 500;
    private static final int PERIOD_MS = 10;

    private long writes;

    Prints() { super(new FileOutputStream(FileDescriptor.out), 1 << 15); }

    @Override
    public synchronized void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int start, int length) throws IOException {
        super.write(bytes, start, length);
        if (++writes <= UNBUFFERED_WRITES)
            flush();
        if (writes == UNBUFFERED_WRITES) {
            Thread flusher = new Thread(null, this, "prints", 1 << 20);
            flusher.setDaemon(true);
            flusher.start();
            Runtime.getRuntime().addShutdownHook(new Thread() {
                @Override
                public void run() {
                    flush();
                }
            });
        }
    }

    @Override
    public synchronized void flush() {
        try {
            super.flush();
        } catch (IOException closed) {
            // Prints never change a verdict.
        }
    }

    @Override
    public void run() {
        try {
            for (;; flush()) Thread.sleep(PERIOD_MS);
        } catch (InterruptedException stopped) {
            flush();
        }
    }
}
