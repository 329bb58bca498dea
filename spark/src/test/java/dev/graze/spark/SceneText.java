package dev.graze.spark;

import dev.graze.scenes.Scene;
import dev.graze.scenes.SceneKind;
import dev.graze.shape.Box;
import dev.graze.shape.Capsule;
import dev.graze.shape.Cone;
import dev.graze.shape.Cylinder;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The built-in scenes as scene files. */
final class SceneText {
  static final String HEADER = "id,shape,radius,hx,hy,hz,x,y,z,qx,qy,qz,qw,static";

  private SceneText() {}

  /**
   * Writes the scenes that docs/spark.md measures. The arguments are a scene, its bodies, how many
   * of them stand side by side along X, each with its own seed, and the file.
   */
  public static void main(String[] args) throws IOException {
    int bodies = Integer.parseInt(args[1]);
    try (var out = Files.newBufferedWriter(Path.of(args[3]))) {
      out.write(HEADER + "\n");
      for (int copy = 0; copy < Integer.parseInt(args[2]); copy++) {
        Scene scene = SceneKind.named(args[0]).create(bodies, copy + 1);
        double shift = copy * Math.cbrt(16.0 * bodies);
        for (int body = 0; body < bodies; body++) {
          out.write(row((long) copy * bodies + body, scene, body, shift) + "\n");
        }
      }
    }
  }

  static String of(String kind, int bodies) {
    Scene scene = SceneKind.named(kind).create(bodies, 1);
    var text = new StringBuilder(HEADER + "\n");
    for (int body = 0; body < bodies; body++) {
      text.append(row(body, scene, body, 0)).append('\n');
    }
    return text.toString();
  }

  /** Frames -2 to 9 of mixed shapes. Most are small, and two are larger than a test's tiles. */
  static String recording() {
    Scene scene = SceneKind.MIXED.create(1500, 1);
    var text = new StringBuilder("frame," + HEADER + "\n");
    for (int frame = -2; frame < 10; frame++) {
      int bodies = frame == 0 || frame == 7 ? scene.size() : 200;
      for (int body = 0; body < bodies; body++) {
        text.append(frame).append(',').append(row(body, scene, body, 0)).append('\n');
      }
      scene.advance();
    }
    return text.toString();
  }

  private static String row(long id, Scene scene, int body, double shift) {
    var row = new StringBuilder().append(id).append(',').append(cells(scene.shape(body)));
    for (int axis = 0; axis < 3; axis++) {
      row.append(',').append(scene.positions()[3 * body + axis] + (axis == 0 ? shift : 0));
    }
    for (int part = 0; part < 4; part++) {
      row.append(',');
      if (!(scene.shape(body) instanceof Sphere)) {
        row.append(scene.rotations()[4 * body + part]);
      }
    }
    return row.append(scene.isStatic(body) ? ",true" : ",").toString();
  }

  /** A shape that needs a file becomes its bounding sphere. */
  private static String cells(Shape shape) {
    return switch (shape) {
      case Box(float x, float y, float z) -> "box,," + x + "," + y + "," + z;
      case Capsule(float radius, float y) -> "capsule," + radius + ",," + y + ",";
      case Cylinder(float radius, float y) -> "cylinder," + radius + ",," + y + ",";
      case Cone(float radius, float y) -> "cone," + radius + ",," + y + ",";
      default -> "sphere," + (float) shape.boundingRadius() + ",,,";
    };
  }
}
