package dev.graze;

import com.sun.management.ThreadMXBean;
import dev.graze.shape.Box;
import dev.graze.shape.Sphere;
import java.lang.management.ManagementFactory;
import java.util.SplittableRandom;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/**
 * Ticks a small world until C2 has compiled every vector kernel. Vector code allocates until then,
 * so a run of ticks that allocates nothing shows that it is done.
 */
final class WarmUp {
  private static final long LIMIT_NANOS = 2_000_000_000;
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
    long start = System.nanoTime();
    var threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    var warmUp = new WarmUp();
    for (int quiet = 0; quiet < QUIET_ROUNDS && System.nanoTime() - start < LIMIT_NANOS; ) {
      long before = threads.getCurrentThreadAllocatedBytes();
      warmUp.round();
      quiet = before >= 0 && threads.getCurrentThreadAllocatedBytes() == before ? quiet + 1 : 0;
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
