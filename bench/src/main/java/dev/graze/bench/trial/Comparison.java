package dev.graze.bench.trial;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.LongStream;

/**
 * How a peer's answer differs from Graze's.
 *
 * @param size the number of items that Graze found
 * @param missing how many of them the peer lacks
 * @param extra how many only the peer found
 * @param widestMargin the largest {@link Trial#margin} among those
 */
public record Comparison(int size, int missing, int extra, double widestMargin) {
  /** Covers PhysX's contact offset, and the rounding of floats 5,000 units from the origin. */
  private static final double MARGIN_LIMIT = 0.005;

  /** Compares a peer's answer with that of Graze, which must stand at the same step. */
  public static Comparison of(Trial graze, Answer peer) {
    Answer own = graze.answer();
    long[] missing = own.without(peer);
    long[] extra = peer.without(own);
    double widest =
        LongStream.concat(Arrays.stream(missing), Arrays.stream(extra))
            .mapToDouble(graze::margin)
            .max()
            .orElse(0);
    return new Comparison(own.size(), missing.length, extra.length, widest);
  }

  /** Returns whether both did the same work: at most 1% differs, and all of that barely touches. */
  public boolean agrees() {
    return size > 0 && missing + extra <= Math.ceilDiv(size, 100) && widestMargin <= MARGIN_LIMIT;
  }

  /** Returns whether nothing differs. */
  public boolean isExact() {
    return missing + extra == 0;
  }

  /** Describes the difference, as in "-2 +5 within 1e-04". */
  public String describe() {
    String counts = "−" + missing + " +" + extra;
    return Double.isFinite(widestMargin)
        ? counts + String.format(Locale.ROOT, " within %.0e", widestMargin)
        : counts;
  }
}
