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
 * @param isMarginal whether those barely touch
 * @param probes the number of probes that measure a distance
 * @param strays how many of those the peer puts at another distance
 * @param measure what the probes find
 */
public record Comparison(
    int size,
    int missing,
    int extra,
    double widestMargin,
    boolean isMarginal,
    int probes,
    int strays,
    Answer.Measure measure) {
  /** Covers PhysX's contact offset, and the rounding of floats 5,000 units from the origin. */
  static final double ROUNDING = 0.005;

  /** Peers facet round shapes, and lose a shallow capsule on a ridge of a height field. */
  private static final double APPROXIMATION = 0.1;

  /** PhysX and Bullet miss a rare deep contact of hulls, which Jolt and Graze both find. */
  private static final int PAIRS_FOR_A_BLUNDER = 2000;

  /** Compares a peer's answer with that of Graze, which must stand at the same step. */
  public static Comparison of(Trial graze, Answer peer) {
    Answer own = graze.answer();
    long[] missing = own.without(peer);
    long[] extra = peer.without(own);
    double[] margins =
        LongStream.concat(Arrays.stream(missing), Arrays.stream(extra))
            .mapToDouble(graze::margin)
            .toArray();
    double limit = graze.isApproximated() ? APPROXIMATION : ROUNDING;
    int excused = graze.isApproximated() ? own.size() / PAIRS_FOR_A_BLUNDER : 0;
    return new Comparison(
        own.size(),
        missing.length,
        extra.length,
        Arrays.stream(margins).max().orElse(0),
        Arrays.stream(margins).filter(margin -> !(margin <= limit)).count() <= excused,
        own.probes(),
        own.strays(peer),
        own.measure());
  }

  /**
   * Returns whether both did the same work: at most 1% of the items differ, all of which barely
   * touch, and at most 1% of the distances or a fifth of the walks.
   */
  public boolean agrees() {
    return size > 0
        && missing + extra <= Math.ceilDiv(size, 100)
        && isMarginal
        && strays <= probes / measure.probesForAStray;
  }

  /** Returns whether nothing differs. */
  public boolean isExact() {
    return missing + extra + strays == 0;
  }

  /** Describes the difference, as in "-2 +5 within 1e-04" or "1 of 1,000 distances". */
  public String describe() {
    if (strays == 0) {
      return describeItems();
    }
    String distances =
        String.format(
            Locale.ROOT, "%,d of %,d %s", strays, probes, measure.name().toLowerCase(Locale.ROOT));
    return missing + extra == 0 ? distances : describeItems() + " and " + distances;
  }

  private String describeItems() {
    String counts = "−" + missing + " +" + extra;
    return Double.isFinite(widestMargin)
        ? counts + String.format(Locale.ROOT, " within %.0e", widestMargin)
        : counts;
  }
}
