package dev.graze;

import dev.graze.internal.narrowphase.ContactTable;
import dev.graze.internal.store.Bodies;
import dev.graze.internal.support.Pair;
import dev.graze.internal.support.Refusals;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * The pairs of bodies that touch, each with a depth, a normal and a point. A pair with a mesh,
 * height field, voxels or compound is listed once for each piece that touches, in the order of the
 * parts and with any impacts last; pieces in one plane count as one.
 */
public final class Contacts extends BodyPairs {
  private ContactTable table;

  Contacts(Bodies bodies, ContactTable table) {
    super(bodies);
    this.table = table;
  }

  void show(ContactTable table) {
    this.table = table;
    show(table.pairs, table.size);
  }

  /**
   * Returns how far b must move along the normal for the two only to touch. It is never negative.
   */
  public float depth(int i) {
    return table.depth(checked(i));
  }

  /**
   * Returns the share of the tick, from 0 to 1, at which a {@linkplain World#setFast fast body}
   * made a contact. Such an impact has no depth, and the normal and point of that moment. A contact
   * at the bodies' new poses has the time 1.
   */
  public float timeOfImpact(int i) {
    return table.time(checked(i));
  }

  /** Puts the unit normal, which points from a to b, in {@code dest}, and returns that. */
  public Vector3f normal(int i, Vector3f dest) {
    int at = 4 * checked(i);
    return dest.set(table.geometry[at + 1], table.geometry[at + 2], table.geometry[at + 3]);
  }

  /**
   * Puts the point midway between the two surfaces, where they overlap most, in {@code dest}, and
   * returns that.
   */
  public Vector3d point(int i, Vector3d dest) {
    int at = 3 * checked(i);
    return dest.set(table.points[at], table.points[at + 1], table.points[at + 2]);
  }

  /**
   * Returns the number of a's triangle, child or kind of block that touches, and 0 if a is convex.
   */
  public int partA(int i) {
    return Pair.first(table.parts[checked(i)]);
  }

  /**
   * Returns the number of b's triangle, child or kind of block that touches, and 0 if b is convex.
   */
  public int partB(int i) {
    return Pair.second(table.parts[checked(i)]);
  }

  /** Says whether either body was a sensor. The depth, normal and point are then all zero. */
  public boolean isSensor(int i) {
    return table.isSensor(checked(i));
  }

  /**
   * Returns how many points span the area of a contact: from 1 to 4, the deepest first, or none for
   * a sensor. They share the contact's normal.
   *
   * @throws IllegalStateException unless the world was created with {@link
   *     WorldOptions#manifolds()}
   */
  public int manifoldSize(int i) {
    if (!table.hasManifolds) {
      throw Refusals.noManifolds();
    }
    return table.manifoldSizes[checked(i)];
  }

  /** Puts point {@code k} of a contact's manifold in {@code dest}, and returns that. */
  public Vector3d manifoldPoint(int i, int k, Vector3d dest) {
    int at = manifoldOffset(i, k);
    return point(i, dest)
        .add(table.manifolds[at + 1], table.manifolds[at + 2], table.manifolds[at + 3]);
  }

  /** Returns the depth at point {@code k} of a contact's manifold. */
  public float manifoldDepth(int i, int k) {
    return table.manifolds[manifoldOffset(i, k)];
  }

  private int manifoldOffset(int i, int k) {
    return ContactTable.manifoldOffset(i, Objects.checkIndex(k, manifoldSize(i)));
  }
}
