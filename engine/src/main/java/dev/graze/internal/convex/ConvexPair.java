package dev.graze.internal.convex;

import dev.graze.internal.store.Kind;
import dev.graze.internal.support.Vec3;

/**
 * Measures one convex solid against another: a sphere against a simple solid, or a sphere or
 * capsule against a triangle, in closed form, and any other pair by their support functions
 * (Gilbert, Johnson and Keerthi, 1988), with {@link Epa} for the depth.
 */
public final class ConvexPair {
  /** For ticks: well within the stated tolerance, as a share of the smaller solid's size. */
  public static final double COARSE = 1e-5;

  /** For queries. On a curved surface, a normal is good to about the square root of this. */
  public static final double FINE = 1e-9;

  private static final int MAX_STEPS = Difference.CAPACITY - Epa.MAX_STEPS - 8;
  private static final double DEPTH_TOLERANCE = 10;
  private static final int MAX_DESCENTS = 32;

  /** The gap from which a descent takes its next normal, as a share of the smaller size. */
  private static final double CLEARANCE = 1e-3;

  /** What is left of a double's precision after a few steps, as a share of the larger size. */
  private static final double NOISE = 1e-13;

  private static final int FAR = 0;
  private static final int APART = 1;
  private static final int INSIDE = 2;

  private final double precision;
  private final Difference difference = new Difference();
  private final Simplex simplex = new Simplex(difference);
  private final Epa epa = new Epa(difference, simplex);
  private final Vec3 direction = new Vec3();
  private final Vec3 position = new Vec3();
  private final Vec3 lift = new Vec3();
  private final Vec3 edge = new Vec3();
  private final Vec3 normal = new Vec3();
  private final Gap spare = new Gap();
  private final TriangleGap triangles = new TriangleGap();

  public ConvexPair(double precision) {
    this.precision = precision;
  }

  /** Returns the gap that still counts as touching, so that solids placed flush do. */
  public static double slack(Solid a, Solid b) {
    return slack(a.size, b.size);
  }

  static double slack(double sizeA, double sizeB) {
    return 2e-6 * smaller(sizeA, sizeB) + 5e-8 * (sizeA + sizeB) + 1e-30;
  }

  /** It is cheaper than {@link Math#min}, and near enough for a tolerance. */
  static double smaller(double a, double b) {
    return (a + b - Math.abs(a - b)) / 2;
  }

  public boolean overlap(Solid a, Solid b) {
    double reach = a.rounding + b.rounding + slack(a, b);
    if (b.kind == Kind.SPHERE && a.kind <= Kind.BOX) {
      return PointGap.squaredOutsideBox(a, b.position, direction) <= reach * reach;
    }
    // The position of a primitive is in its core.
    if (b.kind <= Kind.BOX
        && Kind.isPrimitive(a.kind)
        && PointGap.squaredOutsideBox(b, a.position, direction) <= reach * reach) {
      return true;
    }
    return measureDirectly(a, b, reach, spare)
        ? spare.distance <= reach
        : search(a, b, reach, reach, 0, spare) != FAR;
  }

  /** Measures two solids, unless they are more than a distance apart, and says whether it did. */
  public boolean measure(Solid a, Solid b, double within, Gap out) {
    return measure(a, b, within, 0, out);
  }

  /** The distance may be short by a share of itself, which saves steps. */
  boolean measure(Solid a, Solid b, double within, double share, Gap out) {
    double reach = a.rounding + b.rounding + slack(a, b) + within;
    if (!measureDirectly(a, b, reach, out)) {
      int outcome = search(a, b, reach, 0, share, out);
      if (outcome == FAR) {
        return false;
      }
      if (outcome == APART) {
        simplex.writeWitnesses(out);
        if (a.rounding + b.rounding > 0) {
          out.alignPoints(a.rounding > b.rounding);
        }
      } else if (!epa.deepen(a, b, DEPTH_TOLERANCE * tolerance(a, b), out)) {
        descend(a, b, out);
      }
    }
    if (out.distance > reach) {
      return false;
    }
    out.round(a, b);
    return true;
  }

  /** As {@link #measure}, except that solids which overlap both get a point that is in both. */
  public boolean findClosest(Solid a, Solid b, double within, Gap out) {
    if (!measure(a, b, within, out)) {
      return false;
    }
    if (out.distance < 0) {
      double rounding = a.rounding + b.rounding;
      if (out.distance > -rounding) {
        out.onA.addScaled(out.normal, out.distance * a.rounding / rounding);
      } else if (a.kind == Kind.SPHERE || b.kind == Kind.SPHERE) {
        out.onA.set(b.kind == Kind.SPHERE ? b.position : a.position);
      } else {
        var _ = search(a, b, Double.MAX_VALUE, 0, 0, spare);
        simplex.writeWitnesses(out);
      }
      out.onB.set(out.onA);
    }
    return true;
  }

  /**
   * Improves a depth that {@link Epa} could not settle, as when a whole circle of directions is
   * nearly as good. If B is lifted just clear along the normal, the normal across the gap is no
   * worse, and often better.
   */
  private void descend(Solid a, Solid b, Gap out) {
    position.set(b.position);
    double clearance = CLEARANCE * (smaller(a.size, b.size) + CLEARANCE * (a.size + b.size));
    double gain = Double.POSITIVE_INFINITY;
    for (int step = 0; step < MAX_DESCENTS && gain > tolerance(a, b) / MAX_DESCENTS; step++) {
      lift.setScaled(out.normal, clearance - out.distance);
      b.position.setAlong(position, lift, 1);
      if (search(a, b, Double.MAX_VALUE, 0, 0, spare) != APART) {
        break;
      }
      double distance = spare.distance - lift.dot(spare.normal);
      gain = distance - out.distance;
      out.distance = distance;
      out.normal.set(spare.normal);
      simplex.writeWitnesses(out);
      out.onB.setDifference(out.onB, lift);
      out.alignPoints(a.size > b.size);
    }
    b.position.set(position);
  }

  /**
   * Measures the cores if there is a closed form. A distance past a limit may come out infinite.
   */
  private boolean measureDirectly(Solid a, Solid b, double far, Gap out) {
    boolean triangleFirst = a.kind == Kind.TRIANGLE;
    if (!(triangleFirst || b.kind == Kind.TRIANGLE)
        || !Kind.isRounded(triangleFirst ? b.kind : a.kind)) {
      return measureToPoint(a, b, out);
    }
    int outcome = triangles.measure(triangleFirst ? a : b, triangleFirst ? b : a, far, out);
    if (outcome == TriangleGap.FAR) {
      out.distance = Double.POSITIVE_INFINITY;
    } else if (!triangleFirst) {
      out.flip();
    }
    return outcome != TriangleGap.UNDECIDED;
  }

  private static boolean measureToPoint(Solid a, Solid b, Gap out) {
    if (b.kind == Kind.SPHERE && PointGap.handles(a)) {
      PointGap.measure(a, b.position, out);
      return true;
    }
    if (a.kind == Kind.SPHERE && PointGap.handles(b)) {
      PointGap.measure(b, a.position, out);
      out.flip();
      return true;
    }
    return false;
  }

  /** Replaces the direction by a triangle's normal on that side, which mostly separates at once. */
  private void faceToward(Solid triangle) {
    edge.setDifference(triangle.b, triangle.a);
    normal.setDifference(triangle.c, triangle.a);
    normal.setCross(edge, normal);
    direction.setScaled(normal, Math.copySign(1.0, normal.dot(direction)));
  }

  private double tolerance(Solid a, Solid b) {
    return precision * smaller(a.size, b.size) + NOISE * (a.size + b.size);
  }

  /**
   * Closes in on the distance between the cores. The simplex bounds it from above, and the best
   * separating direction, which it leaves in the gap, from below.
   *
   * @param far the search stops with {@link #FAR} once the distance is known to be above this
   * @param near the search stops with {@link #INSIDE} once it is known to be at most this
   */
  private int search(Solid a, Solid b, double far, double near, double share, Gap out) {
    double tolerance = tolerance(a, b);
    double rounding = a.rounding + b.rounding;
    a.restartSupport();
    b.restartSupport();
    difference.clear();
    simplex.clear();
    a.inner(out.onA);
    b.inner(direction);
    direction.setDifference(direction, out.onA);
    if (a.kind == Kind.TRIANGLE) {
      faceToward(a);
    }
    direction.normalise();
    out.distance = Double.NEGATIVE_INFINITY;
    double upper = Double.MAX_VALUE;
    for (int step = 0; step < MAX_STEPS; step++) {
      double lower = -difference.extend(a, b, direction);
      if (lower > far) {
        return FAR;
      }
      if (lower > out.distance) {
        out.distance = lower;
        out.normal.set(direction);
      }
      if (upper - out.distance <= tolerance + share * Math.abs(out.distance - rounding)
          && out.distance > 0) {
        return APART;
      }
      if (step == 0 && a.kind == Kind.TRIANGLE) {
        difference.spanTriangle(a);
        simplex.tryTriangle(0, 1, 2);
      } else if (!simplex.add(difference.last())) {
        break;
      }
      upper = Math.sqrt(simplex.squaredDistance);
      if (upper <= tolerance || upper <= near) {
        return INSIDE;
      }
      direction.setScaled(simplex.nearest, -1 / upper);
    }
    // Rounding has stopped the search. Over a huge face, it spoils the lower bound but not the
    // upper.
    out.distance = upper;
    out.normal.set(direction);
    return upper > far ? FAR : APART;
  }
}
