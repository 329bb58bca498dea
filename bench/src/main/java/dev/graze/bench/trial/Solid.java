package dev.graze.bench.trial;

import dev.graze.ShapePair;
import dev.graze.bench.trial.Stage.Placed;
import dev.graze.scenes.Scene;
import dev.graze.shape.Box;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * A scene's body in doubles, as a box grown by a radius, one of which is zero. It judges the pairs
 * on which two engines differ, and shares no code with either.
 */
record Solid(Vector3d centre, List<Vector3d> axes, Vector3d half, double radius) {
  private static final double PARALLEL = 1e-18;

  static Solid of(Scene scene, int body) {
    return of(Stage.of(scene).body(body));
  }

  private static Solid of(Placed body) {
    Vector3d centre = body.position();
    var turn = new Quaterniond(body.rotation()).normalize();
    List<Vector3d> axes =
        List.of(
            turn.transform(new Vector3d(1, 0, 0)),
            turn.transform(new Vector3d(0, 1, 0)),
            turn.transform(new Vector3d(0, 0, 1)));
    return switch (body.shape()) {
      case Sphere(float r) -> new Solid(centre, axes, new Vector3d(), r);
      case Box(float x, float y, float z) -> new Solid(centre, axes, new Vector3d(x, y, z), 0);
      default -> throw new IllegalArgumentException(body.shape() + " is neither sphere nor box");
    };
  }

  /** Returns how far the two bodies of an {@link Answer#pair} are from just touching. */
  static double margin(Scene scene, long pair) {
    Stage stage = Stage.of(scene);
    return margin(stage.body(Answer.first(pair)), stage.body(Answer.second(pair)));
  }

  /** Other shapes than spheres and boxes are measured by Graze's own test of a lone pair. */
  static double margin(Placed a, Placed b) {
    if (isSphereOrBox(a.shape()) && isSphereOrBox(b.shape())) {
      return Math.abs(of(a).gap(of(b)));
    }
    var pair = new ShapePair();
    pair.setA(a.shape(), a.position(), a.rotation()).setB(b.shape(), b.position(), b.rotation());
    return pair.penetration() ? pair.depth() : pair.distance();
  }

  static boolean isSphereOrBox(Shape shape) {
    return shape instanceof Sphere || shape instanceof Box;
  }

  /** Returns half the length of the shadow on a unit direction. */
  double reach(Vector3d direction) {
    double reach = radius;
    for (int i = 0; i < 3; i++) {
      reach += half.get(i) * Math.abs(axes.get(i).dot(direction));
    }
    return reach;
  }

  /** Returns the widest gap along any axis that may separate the two; minus the depth if none. */
  double gap(Solid other) {
    List<Vector3d> directions = new ArrayList<>(axes);
    directions.addAll(other.axes);
    for (Vector3d edge : axes) {
      other.axes.forEach(otherEdge -> directions.add(edge.cross(otherEdge, new Vector3d())));
    }
    directions.add(wayOutTo(other.centre));
    directions.add(other.wayOutTo(centre));
    Vector3d offset = other.centre.sub(centre, new Vector3d());
    return directions.stream()
        .filter(direction -> direction.lengthSquared() > PARALLEL)
        .map(direction -> direction.normalize(new Vector3d()))
        .mapToDouble(unit -> Math.abs(offset.dot(unit)) - reach(unit) - other.reach(unit))
        .max()
        .orElseThrow();
  }

  /** Returns the vector from the nearest point of the box to a point. */
  private Vector3d wayOutTo(Vector3d point) {
    Vector3d way = point.sub(centre, new Vector3d());
    for (int i = 0; i < 3; i++) {
      way.fma(-Math.clamp(way.dot(axes.get(i)), -half.get(i), half.get(i)), axes.get(i));
    }
    return way;
  }
}
