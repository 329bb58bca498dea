package dev.graze.reference;

import java.util.ArrayList;
import java.util.List;

/** How deep two solids overlap, or how far apart they are. */
public final class Separation {
  /** Each step keeps two thirds of an edge, so this many leave 1e-14 of it. */
  private static final int SEARCH_STEPS = 80;

  private Separation() {}

  /** The length of the shortest separating translation; some negative number if they are apart. */
  public static double depth(Solid a, Solid b) {
    if (a instanceof Ball ball) {
      return ball.radius() - b.signedDistance(ball.centre());
    }
    if (b instanceof Ball) {
      return depth(b, a);
    }
    return a instanceof Cuboid first && b instanceof Cuboid second
        ? depthOfCuboids(first, second)
        : DirectionSearch.between(a, b).depth();
  }

  /** The distance between the closest points, which is 0 if the solids touch. */
  public static double distance(Solid a, Solid b) {
    double depth = depth(a, b);
    if (depth >= 0) {
      return 0;
    }
    // Edges are measured about the origin, where doubles are dense.
    if (a.at(Vec.ZERO) instanceof Cuboid first
        && b.at(b.centre().minus(a.centre())) instanceof Cuboid second) {
      return Math.min(distanceFromEdges(first, second), distanceFromEdges(second, first));
    }
    return -depth;
  }

  /** How far b must move along a unit direction before a plane across it parts the two. */
  public static double overlapAlong(Solid a, Solid b, Vec direction) {
    return a.reach(direction)
        + b.reach(direction.times(-1))
        - b.centre().minus(a.centre()).dot(direction);
  }

  /**
   * The least overlap over the face normals of the Minkowski difference. No direction gives less
   * than the true depth, so the noisy cross product of two parallel edges needs no threshold.
   */
  private static double depthOfCuboids(Cuboid a, Cuboid b) {
    List<Vec> normals = new ArrayList<>(a.axes());
    normals.addAll(b.axes());
    for (Vec edgeOfA : a.axes()) {
      for (Vec edgeOfB : b.axes()) {
        Vec across = edgeOfA.cross(edgeOfB);
        if (across.length() > 0) {
          normals.add(across.unit());
        }
      }
    }
    double least = Double.POSITIVE_INFINITY;
    for (Vec normal : normals) {
      least = Math.min(least, Math.min(overlapAlong(a, b, normal), overlapAlong(b, a, normal)));
    }
    return least;
  }

  /** The distance to a convex solid is convex along a line, so a ternary search finds its least. */
  private static double distanceFromEdges(Cuboid cuboid, Solid other) {
    double least = Double.POSITIVE_INFINITY;
    for (Cuboid.Edge edge : cuboid.edges()) {
      Vec middle = edge.middle();
      Vec toEnd = edge.toEnd();
      for (int step = 0; step < SEARCH_STEPS; step++) {
        Vec shift = toEnd.times(1.0 / 3);
        Vec ahead = middle.plus(shift);
        Vec behind = middle.minus(shift);
        middle = other.signedDistance(ahead) < other.signedDistance(behind) ? ahead : behind;
        toEnd = shift.times(2);
      }
      least = Math.min(least, other.signedDistance(middle));
    }
    return least;
  }
}
