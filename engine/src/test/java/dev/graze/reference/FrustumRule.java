package dev.graze.reference;

import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionfc;

/** The bodies that touch a camera's frustum, by trying every axis that could part them. */
public final class FrustumRule implements QueryRule {
  private final Vec eye;
  private final Vec forward;
  private final double near;
  private final double far;

  /** The side edges, each as far as a depth of 1, in order around the view. */
  private final List<Vec> rays = new ArrayList<>();

  /** The outward normals of the sides. */
  private final List<Vec> sides = new ArrayList<>();

  /** Takes the arguments of a camera that looks along -Z. */
  public FrustumRule(
      Vec eye, Quaternionfc rotation, double fieldOfView, double aspect, double near, double far) {
    this.eye = eye;
    this.near = near;
    this.far = far;
    Pose camera = Pose.of(eye.toJoml(), rotation);
    forward = camera.w().times(-1);
    Vec up = camera.v().times(Math.tan(fieldOfView / 2));
    Vec right = camera.u().times(aspect * Math.tan(fieldOfView / 2));
    for (Vec corner : List.of(up.plus(right), up.minus(right))) {
      rays.add(forward.plus(corner));
    }
    rays.add(forward.minus(up).minus(right));
    rays.add(forward.minus(up).plus(right));
    for (int i = 0; i < 4; i++) {
      sides.add(rays.get(i).cross(rays.get((i + 1) % 4)).unit());
    }
  }

  @Override
  public Window window(Solid body) {
    Solid seen = body.at(body.centre().minus(eye));
    double radius = seen.boundingRadius();
    double depth = seen.centre().dot(forward);
    double outside = Math.max(near - depth, depth - far);
    for (Vec side : sides) {
      outside = Math.max(outside, seen.centre().dot(side));
    }
    // The part of the frustum that could reach the body stands in for the larger shape.
    double cut = Math.min(far, Math.max(near, depth) + 2 * radius);
    double tolerance =
        2e-5 * radius + 1e-6 * cut * rays.getFirst().length() + 4 * Witness.blur(eye);
    boolean plain = outside < -tolerance || outside > radius + tolerance;
    return Window.ofDepth(plain ? -outside : leastOverlap(seen, cut), tolerance);
  }

  private double leastOverlap(Solid seen, double cut) {
    List<Vec> corners = new ArrayList<>();
    rays.forEach(ray -> corners.addAll(List.of(ray.times(near), ray.times(cut))));
    List<Vec> edges = new ArrayList<>(rays);
    edges.addAll(List.of(rays.get(0).minus(rays.get(1)), rays.get(1).minus(rays.get(2))));
    List<Vec> axes = new ArrayList<>(sides);
    axes.add(forward);
    if (seen instanceof Cuboid box) {
      axes.addAll(box.axes());
      box.axes().forEach(axis -> edges.forEach(edge -> axes.add(axis.cross(edge))));
    } else {
      for (Vec corner : corners) {
        Vec toCentre = seen.centre().minus(corner);
        axes.add(toCentre);
        edges.forEach(edge -> axes.add(edge.cross(toCentre).cross(edge)));
      }
    }
    double least = Double.POSITIVE_INFINITY;
    for (Vec axis : axes) {
      if (axis.length() > 0) {
        least = Math.min(least, overlapAlong(axis.unit(), corners, seen));
        least = Math.min(least, overlapAlong(axis.unit().times(-1), corners, seen));
      }
    }
    return least;
  }

  private static double overlapAlong(Vec axis, List<Vec> corners, Solid seen) {
    double furthest = Double.NEGATIVE_INFINITY;
    for (Vec corner : corners) {
      furthest = Math.max(furthest, corner.minus(seen.centre()).dot(axis));
    }
    return furthest + seen.reach(axis.times(-1));
  }

  @Override
  public String toString() {
    return "a frustum at %s along %s from %s to %s".formatted(eye, rays, near, far);
  }
}
