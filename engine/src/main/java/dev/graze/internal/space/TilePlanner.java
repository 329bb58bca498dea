package dev.graze.internal.space;

import static dev.graze.internal.space.BoxSource.BOX;

import dev.graze.internal.support.Bits;
import dev.graze.internal.support.Capacity;
import dev.graze.internal.support.Pair;
import dev.graze.internal.support.PairSorter;
import dev.graze.internal.support.Workers;
import java.util.Arrays;

/**
 * Plans a {@link Tiling} from a sample of the boxes. It splits at wide gaps, so that a tile holds
 * one lump of bodies, and otherwise by count, until the tiles are small enough.
 */
final class TilePlanner {
  private static final int BOXES_PER_SAMPLE = 96;
  private static final int BOXES_PER_SAMPLE_IF_FEW = 8;
  private static final int FEW_SAMPLES = 1024;

  /** With fewer boxes than this, comparing them all costs less than a second tile. */
  private static final int SMALLEST_SPLIT = 200;

  /** A gap is worth a split if it is this share of the spread, and this many boxes wide. */
  private static final double GAP_SHARE = 0.25;

  private static final double GAP_WIDTHS = 32;

  /** How many tiles the average box may land in. Splitting a heap of large boxes only copies it. */
  private static final double MAX_COPIES = 2;

  private static final int KEY_BITS = 24;

  private final PairSorter sorter = new PairSorter(new Workers(1));
  private final double[] region = new double[Tiling.REGION];
  private final double[] spread = new double[3];
  private final double[] lowest = new double[3];
  private final int[] members = new int[64];
  private double[] boxes = new double[0];

  /** The samples' numbers. The samples of a tile are together. */
  private int[] order = new int[0];

  private long[] keys = new long[0];
  private double boxesPerSample;

  private final int tileBoxes;

  TilePlanner(int tileBoxes) {
    this.tileBoxes = tileBoxes;
  }

  /** Replaces a tiling by one that suits the given boxes, of which there are {@code count}. */
  void plan(Tiling tiling, BoxSource source, Bits present, int count) {
    int stride = Math.clamp(count / FEW_SAMPLES, BOXES_PER_SAMPLE_IF_FEW, BOXES_PER_SAMPLE);
    int samples = sample(source, present, count, Math.min(stride, Math.max(1, count)));
    boxesPerSample = stride;
    tiling.reset(samples + 1);
    Arrays.fill(region, Tiling.LOWER, Tiling.UPPER, Double.NEGATIVE_INFINITY);
    Arrays.fill(region, Tiling.UPPER, Tiling.ORIGIN, Double.POSITIVE_INFINITY);
    divide(tiling, 0, samples, 0, MAX_COPIES);
  }

  /**
   * Takes one box from each run of {@code stride}, at a varying place so as to follow no pattern.
   */
  private int sample(BoxSource source, Bits present, int count, int stride) {
    int wanted = count / stride;
    order = Capacity.atLeast(order, wanted);
    keys = Capacity.atLeast(keys, wanted);
    boxes = Capacity.atLeast(boxes, BOX * wanted);
    long[] words = present.words();
    int word = 0;
    int passed = 0;
    for (int run = 0; run < wanted; run++) {
      int rank = run * stride + ((run * 0x9E3779B9) >>> 8) % stride;
      for (; passed + Long.bitCount(words[word]) <= rank; word++) {
        passed += Long.bitCount(words[word]);
      }
      present.appendWord(word, members, 0);
      order[run] = members[rank - passed];
    }
    int samples = source.read(order, wanted, boxes);
    for (int i = 0; i < samples; i++) {
      order[i] = i;
    }
    return samples;
  }

  /**
   * Makes tiles of the present region, which holds a range of the samples, and returns its place.
   */
  private int divide(Tiling tiling, int from, int to, int depth, double copyBudget) {
    int count = to - from;
    if (count == 0) {
      return tiling.addTile(region);
    }
    int axis = sortAlongWidestAxis(from, to);
    int cut = depth < Tiling.MAX_DEPTH ? chooseCut(from, to, axis) : from;
    if (cut > from) {
      double plane = (centre(cut - 1, axis) + centre(cut, axis)) / 2;
      double budgetLeft = copyBudget / (1 + straddlingShare(from, to, axis, plane));
      double lower = region[Tiling.LOWER + axis];
      double upper = region[Tiling.UPPER + axis];
      if (budgetLeft >= 1 && plane > lower && plane < upper) {
        int split = tiling.addSplit(axis, plane);
        region[Tiling.UPPER + axis] = plane;
        int below = divide(tiling, from, cut, depth + 1, budgetLeft);
        region[Tiling.UPPER + axis] = upper;
        region[Tiling.LOWER + axis] = plane;
        int above = divide(tiling, cut, to, depth + 1, budgetLeft);
        region[Tiling.LOWER + axis] = lower;
        tiling.link(split, below, above);
        return split;
      }
    }
    for (int a = 0; a < 3; a++) {
      region[Tiling.ORIGIN + a] = centre(from + count / 2, a);
    }
    return tiling.addTile(region);
  }

  /** Returns the first sample of the upper part, or {@code from} to leave the samples together. */
  private int chooseCut(int from, int to, int axis) {
    double population = (to - from) * boxesPerSample;
    if (population < SMALLEST_SPLIT || spread[axis] == 0) {
      return from;
    }
    int afterGap = from + 1;
    double gap = 0;
    double widths = 0;
    for (int i = from + 1; i < to; i++) {
      double step = centre(i, axis) - centre(i - 1, axis);
      widths += Math.min(width(i, axis), width(i - 1, axis));
      if (step > gap) {
        gap = step;
        afterGap = i;
      }
    }
    if (gap > GAP_SHARE * spread[axis] && gap > GAP_WIDTHS * widths / (to - from)) {
      return afterGap;
    }
    int tiles = (int) Math.ceil(population / tileBoxes);
    return from + (int) ((long) (to - from) * (tiles / 2) / tiles);
  }

  private int sortAlongWidestAxis(int from, int to) {
    int widest = 0;
    for (int axis = 0; axis < 3; axis++) {
      double low = Double.POSITIVE_INFINITY;
      double high = Double.NEGATIVE_INFINITY;
      for (int i = from; i < to; i++) {
        low = Math.min(low, centre(i, axis));
        high = Math.max(high, centre(i, axis));
      }
      lowest[axis] = low;
      spread[axis] = high - low;
      widest = spread[axis] > spread[widest] ? axis : widest;
    }
    double scale = ((1 << KEY_BITS) - 1) / Math.max(spread[widest], Float.MIN_NORMAL);
    for (int i = from; i < to; i++) {
      keys[i - from] = Pair.of((int) ((centre(i, widest) - lowest[widest]) * scale), order[i]);
    }
    keys = sorter.sort(keys, to - from, KEY_BITS, PairSorter.bitsFor(order.length));
    for (int i = from; i < to; i++) {
      order[i] = Pair.second(keys[i - from]);
    }
    return widest;
  }

  private double straddlingShare(int from, int to, int axis, double plane) {
    int straddling = 0;
    for (int i = from; i < to; i++) {
      int at = BOX * order[i] + axis;
      straddling += boxes[at] < plane && boxes[at + 3] >= plane ? 1 : 0;
    }
    return (double) straddling / (to - from);
  }

  private double centre(int sample, int axis) {
    int at = BOX * order[sample] + axis;
    return (boxes[at] + boxes[at + 3]) / 2;
  }

  private double width(int sample, int axis) {
    int at = BOX * order[sample] + axis;
    return boxes[at + 3] - boxes[at];
  }
}
