package dev.graze.bench.trial;

import dev.graze.scenes.Scene;
import dev.graze.shape.Shape;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** The bodies that are searched, with their poses laid out as for {@code World.setPoses}. */
@SuppressWarnings("ArrayRecordComponent") // A scene's live arrays are shared on purpose.
public record Stage(
    int size,
    IntFunction<Shape> shapes,
    IntPredicate statics,
    double[] positions,
    float[] rotations) {

  /** Returns a view that follows a scene as it moves. */
  public static Stage of(Scene scene) {
    return new Stage(
        scene.size(), scene::shape, scene::isStatic, scene.positions(), scene.rotations());
  }

  /** Returns one static body at the origin. */
  public static Stage of(Shape shape) {
    return new Stage(1, _ -> shape, _ -> true, new double[3], new float[] {0, 0, 0, 1});
  }

  /** Says whether there is no other kind of shape. */
  public boolean hasOnlySpheresAndBoxes() {
    return IntStream.range(0, size).mapToObj(shapes).allMatch(Solid::isSphereOrBox);
  }

  Placed body(int body) {
    return Placed.at(shapes.apply(body), positions, rotations, body);
  }

  /** A shape with its pose. */
  record Placed(Shape shape, Vector3d position, Quaternionf rotation) {
    static Placed at(Shape shape, double[] p, float[] q, int i) {
      return new Placed(
          shape,
          new Vector3d(p[3 * i], p[3 * i + 1], p[3 * i + 2]),
          new Quaternionf(q[4 * i], q[4 * i + 1], q[4 * i + 2], q[4 * i + 3]));
    }
  }
}
