package dev.graze.arena.load;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;

/** How often, and for how long in all, the collector has stopped the JVM. */
record GcPauses(long count, long millis) {
  static GcPauses soFar() {
    long count = 0;
    long millis = 0;
    for (GarbageCollectorMXBean collector : ManagementFactory.getGarbageCollectorMXBeans()) {
      // ZGC and Shenandoah also list their concurrent cycles, which stop nothing.
      if (!collector.getName().endsWith("Cycles")) {
        count += collector.getCollectionCount();
        millis += collector.getCollectionTime();
      }
    }
    return new GcPauses(count, millis);
  }

  GcPauses since(GcPauses earlier) {
    return new GcPauses(count - earlier.count, millis - earlier.millis);
  }
}
