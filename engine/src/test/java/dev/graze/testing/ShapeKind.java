package dev.graze.testing;

import dev.graze.reference.Vec;
import dev.graze.shape.Box;
import dev.graze.shape.Capsule;
import dev.graze.shape.Compound;
import dev.graze.shape.Cone;
import dev.graze.shape.Cylinder;
import dev.graze.shape.HeightField;
import dev.graze.shape.Hull;
import dev.graze.shape.Mesh;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;

/** Every kind of shape, and random shapes of each. */
public enum ShapeKind {
  SPHERE,
  BOX,
  CAPSULE,
  CYLINDER,
  CONE,
  HULL,
  MESH,
  HEIGHT_FIELD,
  COMPOUND;

  public static final List<ShapeKind> ALL = List.of(values());
  public static final List<ShapeKind> CONVEX = ALL.subList(0, ALL.indexOf(MESH));

  /** A shape that is about {@code width} across each way. */
  public Shape draw(Draw draw, double width) {
    return draw(draw, () -> draw.half(width));
  }

  /** A shape whose radii and half extents come from a source, which may give zero. */
  public Shape draw(Draw draw, DoubleSupplier sizes) {
    float x = (float) sizes.getAsDouble();
    float y = (float) sizes.getAsDouble();
    float z = (float) sizes.getAsDouble();
    return switch (this) {
      case SPHERE -> new Sphere(x);
      case BOX -> new Box(x, y, z);
      case CAPSULE -> new Capsule(x, y);
      case CYLINDER -> new Cylinder(x, y);
      case CONE -> new Cone(x, y);
      case HULL -> hull(draw).scaled(x, y, z);
      case MESH -> mesh(draw, x, y, z);
      case HEIGHT_FIELD -> field(draw, x, y, z);
      case COMPOUND -> compound(draw, sizes, x, y, z);
    };
  }

  /** A cube, a prism with wide caps, a few points, or enough for the engine to climb among them. */
  private static Hull hull(Draw draw) {
    List<Vec> points = new ArrayList<>();
    switch (draw.below(4)) {
      case 0 -> {
        return Surfaces.block(1, 1, 1);
      }
      case 1 -> {
        int sides = 3 + draw.below(20);
        for (int i = 0; i < 2 * sides; i++) {
          double angle = 2 * Math.PI * (i % sides) / sides;
          points.add(new Vec(Math.cos(angle), i < sides ? -1 : 1, Math.sin(angle)));
        }
      }
      case 2 -> Stream.generate(() -> draw.inCube(1)).limit(4 + draw.below(8)).forEach(points::add);
      default -> Stream.generate(draw::direction).limit(40).forEach(points::add);
    }
    return new Hull(Surfaces.coordinates(points));
  }

  private static Mesh mesh(Draw draw, float x, float y, float z) {
    Mesh unit =
        switch (draw.below(3)) {
          case 0 -> Surfaces.skin(Surfaces.block(1, 1, 1));
          case 1 -> Surfaces.blob(draw, 7);
          default -> Surfaces.soup(Stream.generate(() -> draw.inCube(1)).limit(12).toList());
        };
    float[] vertices = unit.vertices();
    float[] half = {x / -2, y, z * 2};
    for (int at = 0; at < vertices.length; at++) {
      vertices[at] *= half[at % 3];
    }
    return new Mesh(vertices, unit.triangles()).scaled(-2, 1, 0.5f);
  }

  private static HeightField field(Draw draw, float x, float y, float z) {
    int columns = 2 + draw.below(3);
    float[] heights = new float[columns * (2 + draw.below(2))];
    for (int i = 0; i < heights.length; i++) {
      heights[i] = draw.oneIn(2) ? 0 : (float) draw.between(-y, y);
    }
    var holes = new BitSet();
    holes.set(1, columns > 2 && draw.oneIn(3));
    float least = Math.max(1e-9f, 1e-3f * (x + y + z));
    return new HeightField(heights, columns, Math.max(least, x / 2), Math.max(least, z / 2))
        .withHoles(holes);
  }

  private static Compound compound(Draw draw, DoubleSupplier sizes, float x, float y, float z) {
    List<Compound.Child> children = new ArrayList<>();
    for (int count = 1 + draw.below(3); count > 0; count--) {
      Shape shape =
          draw.oneOf(draw.oneIn(3) ? ALL : CONVEX).draw(draw, () -> sizes.getAsDouble() / 2);
      Placed child = draw.place(shape, draw.inBox(x / 2, y / 2, z / 2));
      children.add(new Compound.Child(shape, child.position().toJoml(), child.rotation()));
    }
    return new Compound(children);
  }
}
