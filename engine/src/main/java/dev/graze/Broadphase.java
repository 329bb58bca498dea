package dev.graze;

import dev.graze.internal.broadphase.BoxArray;
import dev.graze.internal.broadphase.PairFinder;
import dev.graze.internal.support.Argument;
import dev.graze.internal.support.Bits;
import dev.graze.internal.support.Capacity;
import dev.graze.internal.support.Checks;
import dev.graze.internal.support.Pair;
import dev.graze.internal.support.PairLimitException;
import dev.graze.internal.support.Workers;
import java.util.Objects;

/**
 * The broadphase on its own, for callers with their own narrowphase: axis-aligned boxes in, the
 * pairs that overlap out. Keep one and call it again, since it reuses its buffers and its plan of
 * space. It is for one thread at a time.
 */
public final class Broadphase {
  private final BoxArray source = new BoxArray();
  private final Bits all = new Bits();
  private final PairFinder finder;

  /**
   * Creates a broadphase, after the {@linkplain WorldOptions#warmUp() warm-up}.
   *
   * @throws IllegalStateException if the JVM was started without the vector module
   */
  public Broadphase() {
    Startup.prepare(true);
    finder = new PairFinder(source, all, all, new Workers(1));
  }

  /**
   * Finds exactly the pairs of boxes that overlap or touch, and returns how many. They are sorted
   * by {@link #a} and then by {@link #b}, and stay until the next call.
   *
   * @param boxes for each box, its lowest x, y and z and then its highest
   * @param count how many boxes to read
   * @throws IllegalArgumentException if the array is short, a bound is NaN or past {@link
   *     World#MAX_COORDINATE}, or a minimum is above its maximum
   * @throws TooManyPairsException if the boxes are too crowded; there are then no pairs
   */
  public int findPairs(double[] boxes, int count) {
    source.hold(Checks.present(Argument.BOXES, boxes), count);
    try {
      if (count > all.capacity()) {
        all.reserve(Capacity.withHeadroom(count));
      }
      all.setFirst(count);
      finder.bin(count, count);
      finder.sweep();
    } catch (PairLimitException tooMany) {
      throw new TooManyPairsException(tooMany, count);
    } finally {
      source.release();
    }
    finder.pairs().sort(count);
    return finder.pairs().size();
  }

  /** Returns the lower of the two box numbers of pair {@code i}. */
  public int a(int i) {
    return Pair.first(pair(i));
  }

  /** Returns the higher of the two box numbers of pair {@code i}. */
  public int b(int i) {
    return Pair.second(pair(i));
  }

  private long pair(int i) {
    return finder.pairs().pairs()[Objects.checkIndex(i, finder.pairs().size())];
  }
}
