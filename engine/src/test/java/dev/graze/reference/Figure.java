package dev.graze.reference;

import dev.graze.shape.Box;
import dev.graze.shape.Compound;
import dev.graze.shape.HeightField;
import dev.graze.shape.Mesh;
import dev.graze.shape.Shape;
import dev.graze.shape.Voxels;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Any shape at a pose, as a plain list of its convex pieces. */
public record Figure(List<Piece> pieces, double boundingRadius, boolean isConvex) {
  /** A solid or a triangle, and the part that the engine should name for it. */
  public record Piece(int part, Solid solid, boolean isTriangle) {
    /** Whether this is a triangle, and a unit direction is at right angles to it. */
    boolean faces(Vec direction, double tolerance) {
      return isTriangle && solid.reach(direction) + solid.reach(direction.times(-1)) <= tolerance;
    }
  }

  /** Places a shape. The rotation may have any length but zero. */
  public static Figure of(Shape shape, Vector3dc position, Quaternionfc rotation) {
    boolean convex =
        !(shape instanceof Mesh
            || shape instanceof HeightField
            || shape instanceof Voxels
            || shape instanceof Compound);
    return new Figure(piecesOf(shape, Pose.of(position, rotation)), shape.boundingRadius(), convex);
  }

  public static Figure point(Vec point) {
    return new Figure(List.of(new Piece(0, new Ball(point, 0), false)), 0, true);
  }

  public Figure movedBy(Vec offset) {
    return new Figure(
        pieces.stream()
            .map(p -> new Piece(p.part, p.solid.at(p.solid.centre().plus(offset)), p.isTriangle))
            .toList(),
        boundingRadius,
        isConvex);
  }

  /** All that the figure covers as it moves. The bounding radius, and so the tolerances, stay. */
  Figure sweptBy(Vec motion) {
    return new Figure(
        pieces.stream().map(p -> new Piece(p.part, new Swept(p.solid, motion), false)).toList(),
        boundingRadius,
        isConvex);
  }

  List<Piece> part(int part) {
    return pieces.stream().filter(piece -> piece.part == part).toList();
  }

  private static List<Piece> piecesOf(Shape shape, Pose pose) {
    return switch (shape) {
      case Mesh mesh -> triangles(mesh, pose);
      case HeightField field -> triangles(field, pose);
      case Voxels voxels -> boxes(voxels, pose);
      case Compound compound -> children(compound, pose);
      default -> List.of(new Piece(0, pose.place(shape), false));
    };
  }

  private static List<Piece> children(Compound compound, Pose pose) {
    List<Piece> pieces = new ArrayList<>();
    for (int number = 0; number < compound.children().size(); number++) {
      Compound.Child child = compound.children().get(number);
      for (Piece piece :
          piecesOf(child.shape(), pose.carry(Pose.of(child.position(), child.rotation())))) {
        pieces.add(new Piece(number, piece.solid, piece.isTriangle));
      }
    }
    return pieces;
  }

  private static List<Piece> boxes(Voxels voxels, Pose pose) {
    var min = new Vector3d();
    var max = new Vector3d();
    voxels.localBounds(min, max);
    double size = voxels.blockSize();
    List<Piece> pieces = new ArrayList<>();
    for (long x = Math.round(min.x / size); x < Math.round(max.x / size); x++) {
      for (long y = Math.round(min.y / size); y < Math.round(max.y / size); y++) {
        for (long z = Math.round(min.z / size); z < Math.round(max.z / size); z++) {
          int block = voxels.block((int) x, (int) y, (int) z);
          float[] corners = voxels.palette().get(block).boxes();
          for (int low = 0; low < corners.length / 3; low += 2) {
            Vec half =
                Pose.vertex(corners, low + 1).minus(Pose.vertex(corners, low)).times(size / 2);
            Vec centre =
                Pose.vertex(corners, low)
                    .plus(new Vec((double) x, (double) y, (double) z))
                    .times(size)
                    .plus(half);
            var box = new Box((float) half.x(), (float) half.y(), (float) half.z());
            pieces.add(
                new Piece(
                    block,
                    pose.carry(Pose.of(centre.toJoml(), new Quaternionf())).place(box),
                    false));
          }
        }
      }
    }
    return pieces;
  }

  private static List<Piece> triangles(Mesh mesh, Pose pose) {
    Vector3d scale = mesh.scale(new Vector3d());
    float[] vertices = mesh.vertices();
    int[] corners = mesh.triangles();
    List<Piece> pieces = new ArrayList<>();
    for (int at = 0; at < corners.length; at += 3) {
      Vec[] three = new Vec[3];
      for (int k = 0; k < 3; k++) {
        three[k] = Vec.of(Pose.vertex(vertices, corners[at + k]).toJoml().mul(scale));
      }
      pieces.add(triangle(at / 3, pose, three[0], three[1], three[2]));
    }
    return pieces;
  }

  private static List<Piece> triangles(HeightField field, Pose pose) {
    List<Piece> pieces = new ArrayList<>();
    for (int row = 0, part = 0; row + 1 < field.rows(); row++) {
      for (int column = 0; column + 1 < field.columns(); column++, part += 2) {
        if (!field.isHole(column, row)) {
          Vec low = sample(field, column, row);
          Vec high = sample(field, column + 1, row + 1);
          pieces.add(triangle(part, pose, low, high, sample(field, column + 1, row)));
          pieces.add(triangle(part + 1, pose, low, high, sample(field, column, row + 1)));
        }
      }
    }
    return pieces;
  }

  private static Vec sample(HeightField field, int column, int row) {
    return new Vec(
        column * (double) field.cellWidth(),
        field.height(column, row),
        row * (double) field.cellDepth());
  }

  private static Piece triangle(int part, Pose pose, Vec a, Vec b, Vec c) {
    List<Vec> corners = List.of(Vec.ZERO, pose.turn(b.minus(a)), pose.turn(c.minus(a)));
    return new Piece(part, new Cloud(pose.origin().plus(pose.turn(a)), corners), true);
  }
}
