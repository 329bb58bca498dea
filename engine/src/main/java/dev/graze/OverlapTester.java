package dev.graze;

import static dev.graze.internal.support.Checks.present;

import dev.graze.internal.narrowphase.ArrayOverlaps;
import dev.graze.internal.support.Argument;
import dev.graze.internal.support.Checks;

/**
 * Says whether shapes in plain arrays overlap or touch, with no world. Each call tests element i of
 * {@code a} against element i of {@code b}, for i below {@code count}, and sets {@code results[i]}.
 * Bad input throws {@link IllegalArgumentException} before any result is written. A tester is for
 * one thread at a time.
 */
public final class OverlapTester {
  private final ArrayOverlaps overlaps;

  /**
   * Creates a tester, after the {@linkplain WorldOptions#warmUp() warm-up}.
   *
   * @throws IllegalStateException if the JVM was started without the vector module
   */
  public OverlapTester() {
    Startup.prepare(true);
    Startup.prepareOverlapTester();
    overlaps = new ArrayOverlaps();
  }

  /** Tests spheres against spheres. */
  public void test(SphereArrays a, SphereArrays b, int count, boolean[] results) {
    checkResults(count, results);
    present(Argument.A, a).checkLengths(count);
    present(Argument.B, b).checkLengths(count);
    overlaps.test(a.positions(), null, a.radii(), b.positions(), null, b.radii(), count, results);
  }

  /** Tests spheres against boxes. */
  public void test(SphereArrays a, BoxArrays b, int count, boolean[] results) {
    checkResults(count, results);
    present(Argument.A, a).checkLengths(count);
    present(Argument.B, b).checkLengths(count);
    overlaps.test(
        b.positions(),
        b.rotations(),
        b.halfExtents(),
        a.positions(),
        null,
        a.radii(),
        count,
        results);
  }

  /** Tests boxes against boxes. */
  public void test(BoxArrays a, BoxArrays b, int count, boolean[] results) {
    checkResults(count, results);
    present(Argument.A, a).checkLengths(count);
    present(Argument.B, b).checkLengths(count);
    overlaps.test(
        a.positions(),
        a.rotations(),
        a.halfExtents(),
        b.positions(),
        b.rotations(),
        b.halfExtents(),
        count,
        results);
  }

  private static void checkResults(int count, boolean[] results) {
    Checks.count(count);
    Checks.length(Argument.RESULTS, present(Argument.RESULTS, results).length, count);
  }
}
