package dev.graze.files;

import static dev.graze.files.BadCellException.quote;

import dev.graze.World;
import dev.graze.shape.Box;
import dev.graze.shape.Capsule;
import dev.graze.shape.Cone;
import dev.graze.shape.Cylinder;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.OptionalLong;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** What each cell of a row may hold, and what it means. */
record RowRules(Row row) {
  /** Every whole number up to this is exact in a double. */
  private static final double MAX_FRAME = 1e15;

  private static final Column[] SCALES = {Column.SX, Column.SY, Column.SZ};
  private static final Quaternionfc NO_ROTATION = new Quaternionf();

  String id() {
    require(Column.ID, "every body needs an id");
    return name(Column.ID);
  }

  OptionalLong frame() {
    if (!row.has(Column.FRAME)) {
      return OptionalLong.empty();
    }
    double frame = within(Column.FRAME, -MAX_FRAME, MAX_FRAME);
    if (frame != Math.rint(frame)) {
      throw refusal(Column.FRAME, "a whole number");
    }
    return OptionalLong.of((long) frame);
  }

  Shape shape(ShapeFiles files) {
    require(Column.SHAPE, "every body needs a shape");
    return switch (word(Column.SHAPE)) {
      case "hull" -> fromFile(ShapeFiles.Kind.HULL, files);
      case "mesh" -> fromFile(ShapeFiles.Kind.MESH, files);
      case "heightfield" -> fromFile(ShapeFiles.Kind.HEIGHTFIELD, files);
      case String other -> unscaled(fromSizes(other));
    };
  }

  private Shape fromSizes(String name) {
    return switch (name) {
      case "sphere" -> new Sphere(size(Column.RADIUS, "a sphere needs a radius"));
      case "box" -> new Box(halfExtent(Column.HX), halfExtent(Column.HY), halfExtent(Column.HZ));
      case "capsule" -> new Capsule(roundSize(Column.RADIUS), roundSize(Column.HY));
      case "cylinder" -> new Cylinder(roundSize(Column.RADIUS), roundSize(Column.HY));
      case "cone" -> new Cone(roundSize(Column.RADIUS), roundSize(Column.HY));
      default ->
          throw refusal(
              Column.SHAPE, "sphere, box, capsule, cylinder, cone, hull, mesh or heightfield");
    };
  }

  Vector3dc position() {
    return new Vector3d(coordinate(Column.X), coordinate(Column.Y), coordinate(Column.Z));
  }

  Quaternionfc rotation() {
    if (!row.has(Column.QX) && !row.has(Column.QY) && !row.has(Column.QZ) && !row.has(Column.QW)) {
      return NO_ROTATION;
    }
    double x = component(Column.QX);
    double y = component(Column.QY);
    double z = component(Column.QZ);
    double w = component(Column.QW);
    double largest =
        Math.max(Math.max(Math.abs(x), Math.abs(y)), Math.max(Math.abs(z), Math.abs(w)));
    if (largest == 0) {
      throw new BadCellException(
          Column.QW, "qx, qy, qz and qw are all 0; for no rotation, make qw 1 or leave all empty");
    }
    // A power of two brings any length into a float's range and changes no digit.
    double scale = Math.scalb(1.0, -Math.getExponent(largest));
    return new Quaternionf(scale * x, scale * y, scale * z, scale * w);
  }

  boolean isStatic() {
    return row.has(Column.STATIC)
        && switch (word(Column.STATIC)) {
          case "true", "yes", "1" -> true;
          case "false", "no", "0" -> false;
          default -> throw refusal(Column.STATIC, "true or false");
        };
  }

  private float halfExtent(Column column) {
    return size(column, "a box needs hx, hy and hz");
  }

  private float roundSize(Column column) {
    return size(column, "a capsule, cylinder or cone needs radius and hy");
  }

  private Shape fromFile(ShapeFiles.Kind kind, ShapeFiles files) {
    require(Column.FILE, "a hull, mesh or height field needs a file");
    var scale = new Vector3f(scale(Column.SX), scale(Column.SY), scale(Column.SZ));
    try {
      return files.shape(kind, name(Column.FILE), scale);
    } catch (IOException e) {
      throw new BadCellException(Column.FILE, String.valueOf(e.getMessage()));
    }
  }

  /** Passing over a scale would give the contacts of a body of another size. */
  private Shape unscaled(Shape shape) {
    for (Column column : SCALES) {
      // Exporters fill the cells that a row does not use with either number.
      if (scale(column) != 1 && scale(column) != 0) {
        throw refusal(column, "1 or empty for a shape that is sized by radius, hx, hy or hz");
      }
    }
    return shape;
  }

  private float scale(Column column) {
    return row.has(column) ? (float) within(column, -Shape.MAX_SIZE, Shape.MAX_SIZE) : 1;
  }

  private String name(Column column) {
    String name = row.text(column);
    if (name.indexOf('\uFFFD') >= 0) {
      throw new BadCellException(
          column, quote(name) + " has bytes that are not UTF-8; save the file as CSV UTF-8");
    }
    return name;
  }

  private float size(Column column, String need) {
    require(column, need);
    return (float) within(column, 0, Shape.MAX_SIZE);
  }

  private double coordinate(Column column) {
    require(column, "every body needs x, y and z");
    return within(column, -World.MAX_COORDINATE, World.MAX_COORDINATE);
  }

  private double component(Column column) {
    require(column, "a rotation needs all of qx, qy, qz and qw");
    double value = row.number(column);
    if (!Double.isFinite(value)) {
      throw refusal(column, "a finite number");
    }
    return value;
  }

  private double within(Column column, double low, double high) {
    double value = row.number(column);
    if (!(value >= low && value <= high)) {
      throw refusal(column, "from " + brief(low) + " to " + brief(high));
    }
    return value;
  }

  private static String brief(double limit) {
    return BigDecimal.valueOf(limit).stripTrailingZeros().toString();
  }

  private String word(Column column) {
    return row.text(column).strip().toLowerCase(Locale.ROOT);
  }

  private void require(Column column, String need) {
    if (!row.has(column)) {
      throw new BadCellException(column, "no value, but " + need);
    }
  }

  private BadCellException refusal(Column column, String expected) {
    return new BadCellException(
        column, "must be " + expected + ", but is " + quote(row.text(column)));
  }
}
