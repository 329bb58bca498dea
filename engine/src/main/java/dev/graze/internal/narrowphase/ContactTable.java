package dev.graze.internal.narrowphase;

import dev.graze.internal.convex.Patch;
import dev.graze.internal.support.Capacity;
import dev.graze.internal.support.Limits;
import dev.graze.internal.support.Pair;
import dev.graze.internal.support.PairLimitException;
import dev.graze.internal.support.Vec3;
import java.util.Arrays;

/** Contacts in the order of their pairs, as one array for each attribute. */
public final class ContactTable {
  private static final int MANIFOLD = 4 * Patch.MAX_CHOSEN;

  public final boolean hasManifolds;

  /** A {@link Pair} of body indices. */
  public long[] pairs = new long[0];

  /** A {@link Pair} of the triangles or children that touch. */
  public long[] parts = new long[0];

  /**
   * The depth, then the normal. A sensor's normal is zero. An impact has no depth, and keeps its
   * time there, with the sign bit set.
   */
  public float[] geometry = new float[0];

  public double[] points = new double[0];

  public byte[] manifoldSizes = new byte[0];

  /** For each point of a manifold: its depth, then its offset from the contact's point. */
  public float[] manifolds = new float[0];

  public int size;

  public ContactTable(boolean hasManifolds) {
    this.hasManifolds = hasManifolds;
  }

  public static int manifoldOffset(int contact, int point) {
    return MANIFOLD * contact + 4 * point;
  }

  int capacity() {
    return pairs.length;
  }

  /** Makes room for this many contacts, keeping those that it has. */
  public void reserve(int needed) {
    if (needed > capacity()) {
      resize(needed);
    }
  }

  /** Sets the capacity to a need plus headroom. */
  void resize(int needed) {
    int capacity = Capacity.withHeadroom(needed);
    pairs = Arrays.copyOf(pairs, capacity);
    parts = Arrays.copyOf(parts, capacity);
    geometry = Arrays.copyOf(geometry, 4 * capacity);
    points = Arrays.copyOf(points, 3 * capacity);
    if (hasManifolds) {
      manifoldSizes = Arrays.copyOf(manifoldSizes, capacity);
      manifolds = Arrays.copyOf(manifolds, MANIFOLD * capacity);
    }
  }

  public void copyFrom(ContactTable source, int from, int to, int count) {
    System.arraycopy(source.pairs, from, pairs, to, count);
    System.arraycopy(source.parts, from, parts, to, count);
    System.arraycopy(source.geometry, 4 * from, geometry, 4 * to, 4 * count);
    System.arraycopy(source.points, 3 * from, points, 3 * to, 3 * count);
    if (hasManifolds && source.hasManifolds) {
      System.arraycopy(source.manifoldSizes, from, manifoldSizes, to, count);
      System.arraycopy(
          source.manifolds, MANIFOLD * from, manifolds, MANIFOLD * to, MANIFOLD * count);
    } else if (hasManifolds) {
      for (int contact = to; contact < to + count; contact++) {
        setSinglePointManifold(contact);
      }
    }
  }

  /** Becomes a copy of another table. */
  public void copyFrom(ContactTable source) {
    reserve(source.size);
    copyFrom(source, 0, 0, source.size);
    size = source.size;
  }

  public float depth(int contact) {
    int bits = Float.floatToRawIntBits(geometry[4 * contact]);
    return Float.intBitsToFloat(bits & ~(bits >> 31));
  }

  public boolean isImpact(int contact) {
    return Float.floatToRawIntBits(geometry[4 * contact]) < 0;
  }

  public float time(int contact) {
    return isImpact(contact) ? -geometry[4 * contact] : 1;
  }

  public boolean isSensor(int contact) {
    int at = 4 * contact;
    return geometry[at + 1] == 0 && geometry[at + 2] == 0 && geometry[at + 3] == 0;
  }

  /** Makes a contact an impact. */
  void setTime(int contact, float time) {
    geometry[4 * contact] = -Math.abs(time);
  }

  /** Says whether the normal of any contact in a range is within 60° of a direction. */
  boolean anyFaces(Vec3 direction, int from, int to) {
    for (int at = 4 * from + 1; at < 4 * to; at += 4) {
      if (direction.x * geometry[at]
              + direction.y * geometry[at + 1]
              + direction.z * geometry[at + 2]
          > 0.5) {
        return true;
      }
    }
    return false;
  }

  /** Adds a contact whose geometry must be set, in a world of so many bodies. */
  int append(long pair, int bodyCount) {
    if (size >= Limits.maxPairs(bodyCount)) {
      throw new PairLimitException(false);
    }
    reserve(size + 1);
    pairs[size] = pair;
    parts[size] = 0;
    return size++;
  }

  /** Makes a contact's own point its whole manifold. */
  void setSinglePointManifold(int contact) {
    int at = manifoldOffset(contact, 0);
    manifoldSizes[contact] = (byte) (isSensor(contact) ? 0 : 1);
    manifolds[at] = depth(contact);
    manifolds[at + 1] = 0;
    manifolds[at + 2] = 0;
    manifolds[at + 3] = 0;
  }

  /** Makes a contact a sensor's. */
  void clearGeometry(int contact) {
    Arrays.fill(geometry, 4 * contact, 4 * contact + 4, 0);
    Arrays.fill(points, 3 * contact, 3 * contact + 3, 0);
    if (hasManifolds) {
      manifoldSizes[contact] = 0;
    }
  }
}
