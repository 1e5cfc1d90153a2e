package srmjudge;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;

/**
 * Ends a case once a collection has left more than the memory limit in use.
 * The JVM gives up only after several more, by when the time limit may have passed.
 */
final class HeapWatch extends Thread {
    private static final int PERIOD_MS = 10;

    private final long limitBytes;
    private final Harness harness;

    HeapWatch(long limitBytes, Harness harness) {
        super(null, null, "heap watch", 1 << 20);
        this.limitBytes = limitBytes;
        this.harness = harness;
        setDaemon(true);
    }

    @Override
    public void run() {
        try {
            // The pools are slow to load, so only a large heap pays for them.
            Runtime runtime = Runtime.getRuntime();
            while (runtime.totalMemory() - runtime.freeMemory() < limitBytes / 2) sleep(PERIOD_MS);
            MemoryPoolMXBean[] pools =
                ManagementFactory.getMemoryPoolMXBeans().toArray(new MemoryPoolMXBean[0]);
            while (liveBytes(pools) <= limitBytes) sleep(PERIOD_MS);
            harness.failForFullHeap();
        } catch (InterruptedException | Error ignored) {
            // The heap's own bound still holds.
        }
    }

    private static long liveBytes(MemoryPoolMXBean[] pools) {
        long bytes = 0;
        for (MemoryPoolMXBean pool : pools) {
            MemoryUsage usage = pool.getCollectionUsage();
            // A young collection keeps, as survivors, what dead objects in the old generation point to.
            if (usage != null && !pool.getName().contains("Survivor"))
                bytes += usage.getUsed();
        }
        return bytes;
    }
}
