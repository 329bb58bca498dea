package dev.graze.internal.convex;

import dev.graze.internal.store.Kind;
import dev.graze.internal.support.Vec3;

/**
 * Moves a convex solid, B, along a line until it touches another, A. Each step goes as far as the
 * plane between them allows, which is Newton's method on their distance and never overshoots. A ray
 * is the cast of a point.
 */
public final class ConvexCast {
  private static final int MAX_STEPS = 80;

  // The ways to approach, in the order in which they are tried.
  private static final int BY_ROUNDS = 0;
  private static final int BY_BOXES = 1;
  private static final int BY_SUPPORTS = 2;

  /** A path that meets a plane at a smaller sine lies in it. */
  private static final double GRAZING = 1e-4;

  /** A step need not know the distance any better than this share of it. */
  static final double ROUGHLY = 0.02;

  private final ConvexPair pair;
  private final RayCast rays = new RayCast();
  private final RoundCast rounds = new RoundCast();
  private final BoxCast boxes = new BoxCast();
  private final SupportCast supports = new SupportCast();
  private final Vec3 offset = new Vec3();
  private final Vec3 face = new Vec3();
  private final Vec3 start = new Vec3();

  public ConvexCast(ConvexPair pair) {
    this.pair = pair;
  }

  /**
   * Says whether B touches A within a distance along a unit direction. If so, the gap has that
   * distance, and the normal and points there. If they touch at the start, it is 0.
   */
  public boolean cast(Solid a, Solid b, Vec3 direction, double limit, Gap out) {
    if (b.isPoint()) {
      int outcome = rays.cast(a, b.position, direction, limit, out);
      if (outcome != RayCast.UNDECIDED) {
        out.partA = a.part;
        out.partB = b.part;
        return outcome == RayCast.HIT;
      }
    }
    start.set(b.position);
    boolean hit = advance(a, b, direction, limit, out);
    if (hit && out.distance > 0 && a.rounding + b.rounding == 0 && !b.isPoint()) {
      b.position.setAlong(start, direction, out.distance);
      if (a.kind == Kind.TRIANGLE) {
        preferFace(a, b, 1, direction, out);
      } else if (b.kind == Kind.TRIANGLE) {
        preferFace(b, a, -1, direction, out);
      }
    }
    b.position.set(start);
    return hit;
  }

  /**
   * A corner that lands on a triangle's edge has a whole fan of normals. If it has only just
   * reached the triangle's plane, it takes that one, so that an inner edge of a floor never shows.
   *
   * @param sign 1 if the triangle is A, and -1 if it is B
   */
  private void preferFace(Solid triangle, Solid other, int sign, Vec3 direction, Gap out) {
    offset.setDifference(triangle.b, triangle.a);
    face.setDifference(triangle.c, triangle.a);
    face.setCross(offset, face);
    double closing = -face.dot(direction);
    if (closing * closing > GRAZING * GRAZING * face.squaredLength()) {
      face.scale(closing);
      face.normalise();
      other.support(face, -sign, offset);
      double height =
          sign * (face.dot(offset) - face.dot(triangle.a) - face.dot(triangle.position));
      if (height >= -ConvexPair.slack(triangle, other) && face.dot(out.normal) > 0) {
        out.normal.set(face);
      }
    }
  }

  /**
   * Returns how far B goes before its bounding sphere comes near A's, or infinity if it never does.
   */
  private double toBoundingSphere(Solid a, Solid b, Vec3 direction) {
    offset.setDifference(a.position, b.position);
    double reach = 1.0001 * (a.size + b.size) + 1e-14 * offset.taxicabLength();
    double toNearest = offset.dot(direction);
    offset.addScaled(direction, -toNearest);
    double halfChord = Math.sqrt(reach * reach - offset.squaredLength());
    return toNearest + halfChord >= 0
        ? Math.max(0, toNearest - halfChord)
        : Double.POSITIVE_INFINITY;
  }

  private boolean advance(Solid a, Solid b, Vec3 direction, double limit, Gap out) {
    double touching =
        1e-6 * ConvexPair.smaller(a.size, b.size)
            + 1e-9 * (a.size + b.size)
            + 1e-15 * start.taxicabLength();
    double travelled =
        Kind.isPrimitive(a.kind) && Kind.isPrimitive(b.kind)
            ? toBoundingSphere(a, b, direction)
            : 0;
    if (!(travelled <= limit)) {
      return false;
    }
    b.position.addScaled(direction, travelled);
    // Each method takes B as far as it can vouch for, and the later ones are slower and surer.
    for (int method = BY_ROUNDS; method <= BY_SUPPORTS; method++) {
      out.distance = 0;
      int outcome = approach(method, a, b, direction, limit - travelled, touching, out);
      travelled += out.distance;
      if (outcome != RayCast.UNDECIDED) {
        out.distance = travelled;
        return outcome == RayCast.HIT;
      }
      b.position.setAlong(start, direction, travelled);
    }

    for (int step = 0; ; step++) {
      if (!pair.measure(a, b, limit - travelled + touching, ROUGHLY, out)) {
        return false;
      }
      if (out.distance <= touching || step == MAX_STEPS) {
        out.distance = travelled;
        return true;
      }
      double closing = -out.normal.dot(direction);
      // Stopping just short leaves a gap from which to take the normal.
      double stride = (out.distance - touching / 2) / closing;
      travelled += stride;
      if (!(closing > 0 && travelled <= limit)) {
        return false;
      }
      b.position.addScaled(direction, stride);
    }
  }

  private int approach(
      int method, Solid a, Solid b, Vec3 direction, double limit, double touching, Gap out) {
    if (method == BY_ROUNDS && RoundCast.handles(a, b)) {
      return rounds.approach(a, b, direction, limit, touching, out);
    }
    if (method == BY_BOXES && BoxCast.handles(a, b)) {
      return boxes.approach(a, b, direction, limit, touching, out);
    }
    // Where a distance has a closed form, measuring it at each step is quicker.
    boolean hasClosedForm =
        a.kind == Kind.SPHERE
            || b.kind == Kind.SPHERE
            || (a.kind == Kind.TRIANGLE && b.kind == Kind.CAPSULE);
    return method == BY_SUPPORTS && !hasClosedForm
        ? supports.approach(a, b, direction, limit, touching, out)
        : RayCast.UNDECIDED;
  }
}
