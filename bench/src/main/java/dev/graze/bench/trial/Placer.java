package dev.graze.bench.trial;

import dev.graze.shape.Capsule;
import dev.graze.shape.HeightField;
import dev.graze.shape.Mesh;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** Chooses where a probe starts, which way it goes and how it is turned. */
public interface Placer {
  /** Sets all three. The direction may have any length. */
  void place(RandomGenerator random, Vector3d position, Vector3d direction, Quaternionf rotation);

  /**
   * Puts probes within 5 units, on each axis, of a random mover, and inside the bounds of the
   * movers' centres. Directions are stretched as those bounds are, so they run along a flat scene.
   */
  static Placer amongBodies(Stage stage) {
    double reach = 5;
    int[] movers = IntStream.range(0, stage.size()).filter(stage.statics().negate()).toArray();
    var min = new Vector3d(Double.POSITIVE_INFINITY);
    var max = new Vector3d(Double.NEGATIVE_INFINITY);
    for (int body : movers) {
      min.min(stage.body(body).position());
      max.max(stage.body(body).position());
    }
    Vector3d extent = max.sub(min, new Vector3d());
    return (random, position, direction, rotation) -> {
      int body = movers[random.nextInt(movers.length)];
      for (int axis = 0; axis < 3; axis++) {
        double centre = stage.positions()[3 * body + axis];
        double low = Math.max(min.get(axis), centre - reach);
        double high = Math.min(max.get(axis), centre + reach);
        position.setComponent(axis, low + random.nextDouble() * (high - low));
      }
      anyWay(random, direction).mul(extent);
      anyTurn(random, rotation);
    };
  }

  /** Puts probes from near to far from the origin, aimed at a random point of a mesh's bounds. */
  static Placer around(Mesh mesh, double near, double far) {
    var min = new Vector3d();
    var max = new Vector3d();
    mesh.localBounds(min, max);
    return (random, position, direction, rotation) -> {
      anyWay(random, position).mul(random.nextDouble(near, far));
      direction.set(
          random.nextDouble(min.x, Math.nextUp(max.x)),
          random.nextDouble(min.y, Math.nextUp(max.y)),
          random.nextDouble(min.z, Math.nextUp(max.z)));
      direction.sub(position);
      anyTurn(random, rotation);
    };
  }

  /** Stands capsules evenly over the triangles that face up and slope by less than 60°. */
  static Placer onFloors(Mesh level, Capsule capsule) {
    float[] vertices = level.vertices();
    Vector3d[] corners =
        Arrays.stream(level.triangles())
            .mapToObj(v -> new Vector3d(vertices[3 * v], vertices[3 * v + 1], vertices[3 * v + 2]))
            .toArray(Vector3d[]::new);
    var areaUpTo = new double[level.triangleCount()];
    for (int i = 0; i < areaUpTo.length; i++) {
      Vector3d normal = corners[3 * i + 1].sub(corners[3 * i], new Vector3d());
      normal.cross(corners[3 * i + 2].sub(corners[3 * i], new Vector3d()));
      areaUpTo[i] = normal.y > normal.length() / 2 ? normal.y : 0;
    }
    Arrays.parallelPrefix(areaUpTo, Double::sum);
    double area = areaUpTo[areaUpTo.length - 1];
    if (area == 0) {
      throw new IllegalArgumentException("the level has no floor: no triangle faces up along +Y");
    }
    return (random, position, direction, rotation) -> {
      int found = Arrays.binarySearch(areaUpTo, random.nextDouble(area));
      int first = 3 * (found < 0 ? ~found : found);
      corners[first].lerp(corners[first + 1], random.nextDouble(), position);
      position.lerp(corners[first + 2], 1 - Math.sqrt(random.nextDouble()));
      stand(random, capsule, position, direction, rotation);
    };
  }

  /** Stands capsules evenly over a height field. */
  static Placer onField(HeightField field, Capsule capsule) {
    return (random, position, direction, rotation) -> {
      int column = random.nextInt(field.columns() - 1);
      int row = random.nextInt(field.rows() - 1);
      double u = random.nextDouble();
      double v = random.nextDouble();
      double side = u > v ? field.height(column + 1, row) : field.height(column, row + 1);
      double height =
          (1 - Math.max(u, v)) * field.height(column, row)
              + Math.abs(u - v) * side
              + Math.min(u, v) * field.height(column + 1, row + 1);
      position.set((column + u) * field.cellWidth(), height, (row + v) * field.cellDepth());
      stand(random, capsule, position, direction, rotation);
    };
  }

  /** Puts an upright capsule's foot within 0.1 of a point of the ground, and heads it level. */
  private static void stand(
      RandomGenerator random,
      Capsule capsule,
      Vector3d position,
      Vector3d direction,
      Quaternionf rotation) {
    position.y += capsule.boundingRadius() + random.nextDouble(-0.1, 0.1);
    anyWay(random, direction).y = 0;
    rotation.identity();
  }

  private static Vector3d anyWay(RandomGenerator random, Vector3d dest) {
    return dest.set(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
        .normalize();
  }

  private static void anyTurn(RandomGenerator random, Quaternionf dest) {
    dest.set(
            (float) random.nextGaussian(),
            (float) random.nextGaussian(),
            (float) random.nextGaussian(),
            (float) random.nextGaussian())
        .normalize();
  }
}
