package dev.graze.bench.suite;

import dev.graze.World;
import dev.graze.WorldOptions;
import dev.graze.bench.trial.GrazeTick;
import dev.graze.scenes.SceneKind;
import java.lang.management.ManagementFactory;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Weighs all that a ticking world keeps alive, shapes included, once its scene is gone. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
public class HeapBenchmark {
  /** Enough for every buffer to reach its size. */
  private static final int TICKS = 25;

  /** The size of drift. */
  @Param("1000000")
  public int bodies;

  /** The result. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Scales {
    /** The growth of the live heap, over the number of bodies. */
    public double bytesPerBody;
  }

  /** Builds a world and weighs it. */
  @Benchmark
  public void weigh(Scales scales) {
    long before = liveBytes();
    try (World world = tickedWorld()) {
      scales.bytesPerBody = (double) (liveBytes() - before) / world.size();
    }
  }

  private World tickedWorld() {
    var tick = new GrazeTick(SceneKind.DRIFT.create(bodies, Rows.SEED), WorldOptions.DEFAULT);
    var watch = new Stopwatch();
    for (int i = 0; i < TICKS; i++) {
      watch.step(tick);
    }
    return tick.world();
  }

  /** Asks for the use at the end of a collection, which leaves out any allocation buffer since. */
  private static long liveBytes() {
    System.gc();
    return ManagementFactory.getMemoryPoolMXBeans().stream()
        .filter(pool -> pool.getCollectionUsage() != null)
        .mapToLong(pool -> pool.getCollectionUsage().getUsed())
        .sum();
  }
}
