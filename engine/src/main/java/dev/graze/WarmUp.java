package dev.graze;

import com.sun.management.ThreadMXBean;
import dev.graze.internal.broadphase.SweepDrill;
import dev.graze.internal.narrowphase.KernelDrill;
import dev.graze.internal.pieces.TriangleSieve;
import dev.graze.internal.tree.TreeDrill;
import dev.graze.shape.Box;
import dev.graze.shape.Sphere;
import java.lang.management.ManagementFactory;
import java.util.SplittableRandom;
import java.util.function.LongSupplier;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/**
 * Drills the vector kernels, and then ticks a small world, until C2 has compiled them all. Vector
 * code allocates until then, so a run of rounds that allocates nothing shows that it is done.
 */
final class WarmUp {
  /** Ends a phase that never goes quiet. Wall time would end a sound one on a busy machine. */
  private static final long LIMIT_CPU_NANOS = 6_000_000_000L;

  /** How long each phase runs on a thread that the JVM does not meter, such as a virtual one. */
  private static final long UNMETERED_NANOS = 1_000_000_000;

  private static final int QUIET_ROUNDS = 8;
  private static final int BODIES = 300;

  private final SplittableRandom random = new SplittableRandom(1);
  private final World world = new World();
  private final long[] handles = new long[BODIES];
  private final double[] positions = new double[3 * BODIES];
  private final float[] rotations = new float[4 * BODIES];

  private WarmUp() {
    for (int i = 0; i < BODIES; i++) {
      handles[i] =
          world.add(
              i % 2 == 0 ? new Sphere(0.5f) : new Box(0.3f, 0.5f, 0.7f),
              new Vector3d(),
              new Quaternionf());
    }
    scatter(BODIES);
  }

  static void run() {
    var kernels = new KernelDrill();
    var trees = new TreeDrill();
    var sweeps = new SweepDrill();
    var sieve = new TriangleSieve();
    repeatUntilQuiet(
        () -> {
          kernels.run();
          trees.run();
          sweeps.run();
          sieve.drill();
        });
    repeatUntilQuiet(new WarmUp()::round);
  }

  static void repeatUntilQuiet(Runnable round) {
    var threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    boolean metered =
        threads.getCurrentThreadAllocatedBytes() >= 0 && threads.getCurrentThreadCpuTime() >= 0;
    LongSupplier clock = metered ? threads::getCurrentThreadCpuTime : System::nanoTime;
    long end = clock.getAsLong() + (metered ? LIMIT_CPU_NANOS : UNMETERED_NANOS);
    for (int quiet = 0; quiet < QUIET_ROUNDS && clock.getAsLong() - end < 0; ) {
      long before = threads.getCurrentThreadAllocatedBytes();
      round.run();
      quiet = metered && threads.getCurrentThreadAllocatedBytes() == before ? quiet + 1 : 0;
    }
  }

  /** Moves many bodies once, and then so few that the others come to rest. */
  private void round() {
    scatter(BODIES / 2);
    for (int tick = 0; tick < 15; tick++) {
      scatter(1 + random.nextInt(BODIES / 5));
    }
  }

  private void scatter(int count) {
    for (int i = 0; i < 3 * count; i++) {
      positions[i] = random.nextDouble(12);
    }
    for (int i = 0; i < 4 * count; i++) {
      rotations[i] = random.nextFloat(0.1f, 1);
    }
    world.setPoses(handles, positions, rotations, count);
    world.detect();
  }
}
