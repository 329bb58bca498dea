package dev.graze.cli;

import dev.graze.TickStats;
import dev.graze.TickStats.Stage;
import dev.graze.WorldOptions;
import dev.graze.scenes.AllocationMeter;
import dev.graze.scenes.Scene;
import dev.graze.scenes.SceneKind;
import dev.graze.scenes.SceneWorld;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** Ticks a scene and measures the ticks alone: not the motion, and not the checksum. */
record TimedRun(SceneKind kind, int bodies, long seed, WorldOptions options, int ticks) {
  /** A run keeps no history. */
  private static final Stage[] STAGES =
      Arrays.stream(Stage.values()).filter(stage -> stage != Stage.HISTORY).toArray(Stage[]::new);

  /** A small scene needs more ticks for the JIT to see as much work. The clock has no say. */
  int untimedTicks() {
    return Math.clamp(2_000_000 / bodies, 20, 2_000);
  }

  RunReport measure() {
    try (var progress = new Progress(kind.toString(), untimedTicks() + ticks)) {
      Scene scene = kind.create(bodies, seed);
      long[] otherThreads = AllocationMeter.liveThreads();
      try (var world = new SceneWorld(scene, options)) {
        return measure(world, otherThreads, progress);
      }
    }
  }

  private RunReport measure(SceneWorld world, long[] otherThreads, Progress progress) {
    var untimedNanos = new long[untimedTicks()];
    for (int tick = 0; tick < untimedNanos.length; tick++) {
      world.prepare();
      untimedNanos[tick] = time(world);
      progress.step();
    }

    var meter = new AllocationMeter(otherThreads);
    var checksum = new Checksum();
    var nanos = new long[ticks];
    var stageNanos = new long[STAGES.length];
    long allocated = 0;
    for (int tick = 0; tick < ticks; tick++) {
      world.prepare();
      long before = meter.bytes();
      nanos[tick] = time(world);
      allocated += meter.bytes() - before;
      checksum.add(world.world().contacts());
      addStages(world.world().stats(), stageNanos);
      progress.step();
    }

    Arrays.sort(nanos);
    return new RunReport(
        kind.toString(),
        bodies,
        seed,
        options.threads(),
        untimedNanos.length,
        ticks,
        millis(untimedNanos[0]),
        millis(percentile(nanos, 50)),
        millis(percentile(nanos, 99)),
        stageMeans(stageNanos),
        world.world().contacts().size(),
        (double) allocated / ticks,
        checksum.toString());
  }

  private static long time(SceneWorld world) {
    long start = System.nanoTime();
    world.tick();
    return System.nanoTime() - start;
  }

  private static void addStages(TickStats stats, long[] stageNanos) {
    for (int stage = 0; stage < STAGES.length; stage++) {
      stageNanos[stage] += stats.nanos(STAGES[stage]);
    }
  }

  private Map<String, Double> stageMeans(long[] stageNanos) {
    Map<String, Double> means = new LinkedHashMap<>();
    for (int stage = 0; stage < STAGES.length; stage++) {
      means.put(STAGES[stage].name().toLowerCase(Locale.ROOT), millis(stageNanos[stage] / ticks));
    }
    return means;
  }

  /** Returns the least value that this percentage of the values do not exceed. */
  static long percentile(long[] sorted, int percent) {
    return sorted[Math.ceilDiv(sorted.length * percent, 100) - 1];
  }

  private static double millis(long nanos) {
    return nanos / 1e6;
  }
}
