package dev.graze;

import dev.graze.internal.query.HitList;
import dev.graze.internal.support.Refusals;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * What the last call of a {@link Query} found, read by index. It grows to hold every hit. Rays,
 * casts and nearest bodies are in the order of their distances, and everything else, ties included,
 * in the order of the handles. Bodies may be moved or removed while it is read.
 *
 * <p>Overlaps and views list only bodies: asking those for more throws {@link
 * IllegalStateException}.
 */
public final class Hits {
  private final HitList list;

  Hits(HitList list) {
    this.list = list;
  }

  /** Returns the number of hits. */
  public int size() {
    return list.readable;
  }

  /** Says whether nothing was found. */
  public boolean isEmpty() {
    return list.readable == 0;
  }

  /** Returns the handle of the body that was hit. */
  public long body(int i) {
    return list.handles[Objects.checkIndex(i, list.readable)];
  }

  /** Returns that body's user data. */
  public long userData(int i) {
    return list.userData[Objects.checkIndex(i, list.readable)];
  }

  /**
   * Returns the number of the triangle, child or kind of block that was hit, and 0 for a convex
   * body.
   */
  public int part(int i) {
    return list.part(withGeometry(i));
  }

  /** Returns how far the ray or shape went, or how far away the body is. For a contact it is 0. */
  public double distance(int i) {
    return list.values[row(i) + HitList.DISTANCE];
  }

  /** Returns the distance as a share of the motion or the range, from 0 to 1. */
  public double fraction(int i) {
    double distance = distance(i);
    return distance < list.length ? distance / list.length : distance == 0 ? 0 : 1;
  }

  /**
   * Returns how far a contact's shape must move along the normal only to touch. For others it is 0.
   */
  public double depth(int i) {
    return list.values[row(i) + HitList.DEPTH];
  }

  /**
   * Puts the point of the body that was hit, or that is nearest, in {@code dest}, and returns that.
   * A contact's point is midway between the two surfaces.
   */
  public Vector3d point(int i, Vector3d dest) {
    int at = row(i) + HitList.POINT;
    return dest.set(list.values[at], list.values[at + 1], list.values[at + 2]);
  }

  /** Puts the unit normal, which points out of the body, in {@code dest}, and returns that. */
  public Vector3f normal(int i, Vector3f dest) {
    int at = row(i) + HitList.NORMAL;
    return dest.set(
        (float) list.values[at] + 0f,
        (float) list.values[at + 1] + 0f,
        (float) list.values[at + 2] + 0f);
  }

  private int row(int i) {
    return list.row(withGeometry(i));
  }

  private int withGeometry(int i) {
    if (!list.hasGeometry) {
      throw Refusals.noGeometry();
    }
    return Objects.checkIndex(i, list.readable);
  }
}
