package dev.graze.shapes;

import com.google.gson.Gson;
import dev.graze.reference.Vec;
import dev.graze.shape.Box;
import dev.graze.shape.Capsule;
import dev.graze.shape.Cone;
import dev.graze.shape.Cylinder;
import dev.graze.shape.HeightField;
import dev.graze.shape.Hull;
import dev.graze.shape.Mesh;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import dev.graze.testing.Placed;
import java.util.Arrays;
import org.joml.Quaternionf;

/** One line of a file of cases. docs/shapes.md describes the fields; absent ones are null. */
@SuppressWarnings("ArrayRecordComponent")
record GeometryCase(
    String id,
    String op,
    Posed a,
    Posed b,
    Ray ray,
    double[] motion,
    Expected expect,
    double tolerance) {
  record Ray(double[] origin, double[] direction, double max) {}

  record Expected(
      Boolean overlap, Double depth, Double distance, Boolean hit, Double t, double[] normal) {}

  record Posed(
      String type,
      double[] position,
      float[] rotation,
      double radius,
      double halfHeight,
      double[] half,
      double[][] points,
      double[][] vertices,
      int[][] triangles,
      double[][] rows,
      double[] cell) {
    Placed scaled(double scale) {
      var turn =
          rotation == null
              ? new Quaternionf()
              : new Quaternionf(rotation[0], rotation[1], rotation[2], rotation[3]);
      return new Placed(shape(scale), vec(position).times(scale), turn);
    }

    private Shape shape(double scale) {
      float[] round = flat(scale, new double[] {radius, halfHeight});
      return switch (type) {
        case "sphere" -> new Sphere(round[0]);
        case "capsule" -> new Capsule(round[0], round[1]);
        case "cylinder" -> new Cylinder(round[0], round[1]);
        case "cone" -> new Cone(round[0], round[1]);
        case "box" -> {
          float[] sizes = flat(scale, half);
          yield new Box(sizes[0], sizes[1], sizes[2]);
        }
        case "hull" -> new Hull(flat(scale, points));
        case "mesh" ->
            new Mesh(
                flat(scale, vertices),
                Arrays.stream(triangles).flatMapToInt(Arrays::stream).toArray());
        case "heightfield" -> {
          float[] sizes = flat(scale, cell);
          yield new HeightField(flat(scale, rows), rows[0].length, sizes[0], sizes[1]);
        }
        default -> throw new IllegalArgumentException("no shape is called " + type);
      };
    }
  }

  static GeometryCase parse(String line) {
    return new Gson().fromJson(line, GeometryCase.class);
  }

  static Vec vec(double[] xyz) {
    return new Vec(xyz[0], xyz[1], xyz[2]);
  }

  private static float[] flat(double scale, double[]... rows) {
    double[] all = Arrays.stream(rows).flatMapToDouble(Arrays::stream).toArray();
    float[] scaled = new float[all.length];
    for (int i = 0; i < all.length; i++) {
      scaled[i] = (float) (all[i] * scale);
    }
    return scaled;
  }

  @Override
  public String toString() {
    return id;
  }
}
