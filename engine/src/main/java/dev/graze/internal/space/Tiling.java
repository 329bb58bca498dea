package dev.graze.internal.space;

import dev.graze.internal.support.Branchless;

/**
 * A k-d partition of all space into tiles, as {@link TilePlanner} made it. Any tiling gives the
 * same pairs; a good one gives them sooner.
 *
 * <p>A <em>place</em> is a split's number, or the complement of a tile's.
 */
public final class Tiling {
  /** No path from the root is longer. */
  static final int MAX_DEPTH = 64;

  /** A tile's doubles: its lower bounds (inclusive), upper bounds (exclusive) and origin. */
  public static final int REGION = 9;

  static final int LOWER = 0;
  static final int UPPER = 3;
  public static final int ORIGIN = 6;

  private double[] regions = new double[0];
  private float[] walls = new float[0];
  private double[] planes = new double[0];

  /** For each split: its axis, the place below its plane, and the place above. */
  private int[] splits = new int[0];

  private int tileCount;
  private int splitCount;

  public int tileCount() {
    return tileCount;
  }

  public double[] regions() {
    return regions;
  }

  /** Returns each tile's bounds, as an {@link Entry} of its own. */
  float[] walls() {
    return walls;
  }

  /** Returns the tile that holds the point at {@code point[at]}. */
  public int locate(double[] point, int at) {
    int place = root();
    while (place >= 0) {
      place = side(place, point, at);
    }
    return ~place;
  }

  /** Returns the place on that side of a split where the point at {@code point[at]} lies. */
  int side(int split, double[] point, int at) {
    return splits[3 * split + 2 - Branchless.isBelow(point[at + splits[3 * split]], planes[split])];
  }

  int root() {
    return splitCount == 0 ? ~0 : 0;
  }

  /** Forgets every tile, and makes room for some. */
  void reset(int maxTiles) {
    if (planes.length < maxTiles) {
      regions = new double[2 * maxTiles * REGION];
      walls = new float[2 * maxTiles * Entry.FLOATS];
      splits = new int[2 * maxTiles * 3];
      planes = new double[2 * maxTiles];
    }
    tileCount = 0;
    splitCount = 0;
  }

  int addTile(double[] region) {
    System.arraycopy(region, 0, regions, tileCount * REGION, REGION);
    Entry.set(walls, tileCount * Entry.FLOATS, region, LOWER, region, ORIGIN, 0);
    return ~tileCount++;
  }

  int addSplit(int axis, double plane) {
    splits[3 * splitCount] = axis;
    planes[splitCount] = plane;
    return splitCount++;
  }

  void link(int split, int below, int above) {
    splits[3 * split + 1] = below;
    splits[3 * split + 2] = above;
  }
}
