package dev.graze.internal.convex;

import dev.graze.internal.support.Pair;
import dev.graze.internal.support.Vec3;

/** How two solids, A and B, lie to each other. */
public final class Gap {
  /** Along the normal, and negative if they overlap. After a cast, how far B moved. */
  public double distance;

  /** From A to B, of unit length. */
  public final Vec3 normal = new Vec3();

  /** The point of each that reaches farthest toward, or into, the other. */
  public final Vec3 onA = new Vec3();

  public final Vec3 onB = new Vec3();

  public int partA;
  public int partB;

  public void set(Gap other) {
    distance = other.distance;
    normal.set(other.normal);
    onA.set(other.onA);
    onB.set(other.onB);
    partA = other.partA;
    partB = other.partB;
  }

  public double depth() {
    return Math.max(0, -distance);
  }

  /** Exchanges A and B. */
  public void flip() {
    normal.scale(-1);
    double x = onA.x;
    double y = onA.y;
    double z = onA.z;
    onA.set(onB);
    onB.set(x, y, z);
    int part = partA;
    partA = partB;
    partB = part;
  }

  /** Says whether this is nearer than another, where equals are ordered by their parts. */
  public boolean isBefore(Gap other) {
    return distance < other.distance
        || (distance == other.distance
            && Pair.of(partA, partB) < Pair.of(other.partA, other.partB));
  }

  /** Turns the gap between two cores into that between the solids. */
  void round(Solid a, Solid b) {
    distance -= a.rounding + b.rounding;
    roundPoints(a, b);
  }

  /** The same, but keeps the distance, as a cast must. */
  void roundPoints(Solid a, Solid b) {
    onA.addScaled(normal, a.rounding);
    onB.addScaled(normal, -b.rounding);
    partA = a.part;
    partB = b.part;
  }

  /**
   * The line between the points misses the normal by about the root of the precision. Moving the
   * one on the more gently curved solid sideways to make up for that barely takes it off its
   * surface.
   */
  void alignPoints(boolean moveA) {
    if (moveA) {
      onA.setAlong(onB, normal, -distance);
    } else {
      onB.setAlong(onA, normal, distance);
    }
  }
}
