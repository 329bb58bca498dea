package dev.graze.shapes;

import static dev.graze.testing.Refusal.assertNullRefused;
import static dev.graze.testing.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.graze.reference.Figure;
import dev.graze.reference.Vec;
import dev.graze.shape.Capsule;
import dev.graze.shape.Compound;
import dev.graze.shape.Compound.Child;
import dev.graze.shape.Cone;
import dev.graze.shape.Cylinder;
import dev.graze.shape.HeightField;
import dev.graze.shape.Hull;
import dev.graze.shape.Mesh;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import dev.graze.testing.AnyWidth;
import dev.graze.testing.Draw;
import dev.graze.testing.Placed;
import dev.graze.testing.ShapeKind;
import dev.graze.testing.Surfaces;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What shapes accept, refuse and say of themselves. */
@AnyWidth
class BuildingShapesTest {
  private static final Vector3d ORIGIN = new Vector3d();
  private static final Sphere BALL = new Sphere(1);

  private final float[] vertices = {0, 0, 0, 2, 0, 0, 0, 0, 2};
  private final int[] triangle = {0, 1, 2};

  @ParameterizedTest
  @ValueSource(floats = {Float.NaN, Float.POSITIVE_INFINITY, -2e9f, 2e9f})
  void aBadNumberIsNamed(float bad) {
    assertRefused("radius", () -> new Capsule(bad, 1));
    assertRefused("halfHeight", () -> new Capsule(1, bad));
    assertRefused("radius", () -> new Cylinder(bad, 1));
    assertRefused("halfHeight", () -> new Cylinder(1, bad));
    assertRefused("radius", () -> new Cone(bad, 1));
    assertRefused("halfHeight", () -> new Cone(1, bad));
    assertRefused("cellWidth", () -> new HeightField(new float[4], 2, bad, 1));
    assertRefused("cellDepth", () -> new HeightField(new float[4], 2, 1, bad));
    assertRefused("the scale in y", () -> new Mesh(vertices, triangle).scaled(1, bad, 1));
    assertRefused("scaled vertices", () -> new Hull(vertices).scaled(bad, 1, 1));
    assertRefused("position", () -> new Child(BALL, new Vector3d(0, bad, 0)));
    vertices[4] = bad;
    assertRefused("points\\[4", () -> new Hull(vertices));
    assertRefused("vertices\\[4", () -> new Mesh(vertices, triangle));
    assertRefused("heights\\[4", () -> new HeightField(vertices, 3, 1, 1));
  }

  @Test
  void aBadArrayIsNamed() {
    assertRefused("points", () -> new Hull(new float[0]));
    assertRefused("vertices", () -> new Mesh(new float[8], triangle));
    assertRefused("triangles", () -> new Mesh(vertices, new int[4]));
    assertRefused("triangles\\[2", () -> new Mesh(vertices, new int[] {0, 1, 3}));
    assertRefused("triangles\\[0", () -> new Mesh(vertices, new int[] {-1, 1, 2}));
    for (int columns : new int[] {-1, 0, 1, 4, 9}) {
      assertRefused("heights", () -> new HeightField(vertices, columns, 1, 1));
    }
    assertRefused("cells", () -> Surfaces.level(1, 2).withHoles(BitSet.valueOf(new long[] {16})));
    assertRefused("children", () -> new Compound(List.of()));
    assertRefused("rotation", () -> new Child(BALL, ORIGIN, new Quaternionf(0, 0, 0, 0)));
  }

  @Test
  void aMissingArgumentIsNamed() {
    assertNullRefused("points", () -> new Hull(null));
    assertNullRefused("vertices", () -> new Mesh(null, triangle));
    assertNullRefused("triangles", () -> new Mesh(vertices, null));
    assertNullRefused("heights", () -> new HeightField(null, 2, 1, 1));
    assertNullRefused("cells", () -> Surfaces.level(1, 2).withHoles(null));
    assertNullRefused("children", () -> new Compound(null));
    assertNullRefused("shape", () -> new Child(null, ORIGIN));
  }

  @Test
  void theLimitsAreRefused() {
    var thousand = new Compound(Collections.nCopies(1_000, new Child(BALL, ORIGIN)));
    var child = new Child(thousand, ORIGIN);
    assertThat(new Compound(Collections.nCopies(1_000, child)).children()).hasSize(1_000);
    assertRefused("children", () -> new Compound(Collections.nCopies(1_001, child)));
    var outermost = new Child(new Sphere(1e8f), new Vector3d(Shape.MAX_SIZE, 0, 0));
    assertThatThrownBy(() -> new Compound(List.of(outermost)))
        .hasMessageContaining("farthest point");
    assertRefused("cellWidth", () -> new HeightField(vertices, 3, 6e8f, 1));
    assertRefused("cellDepth", () -> new HeightField(vertices, 3, 1, 0));
    assertRefused("the scale in z", () -> new Mesh(vertices, triangle).scaled(1, 1, 0));
    assertRefused("a scaled vertex's x", () -> new Mesh(vertices, triangle).scaled(6e8f, 1, 1));
  }

  @Test
  void shapesKeepNoneOfTheCallersArrays() {
    var position = new Vector3d(1, 2, 3);
    var mesh = new Mesh(vertices, triangle);
    List<Shape> shapes =
        List.of(
            mesh,
            new Hull(vertices),
            new HeightField(vertices, 3, 1, 1),
            new Compound(List.of(new Child(BALL, position))));
    List<Figure> before = shapes.stream().map(BuildingShapesTest::figure).toList();
    Arrays.fill(vertices, 7);
    Arrays.fill(triangle, 0);
    Arrays.fill(mesh.vertices(), 7);
    Arrays.fill(mesh.triangles(), 0);
    position.zero();
    assertThat(shapes).map(BuildingShapesTest::figure).isEqualTo(before);
  }

  @Test
  void aMeshGivesBackItsTrianglesInOrder() {
    Mesh blob = Surfaces.blob(new Draw(1), 200);
    int[] reversed = new int[3 * blob.triangleCount()];
    int[] given = blob.triangles();
    Arrays.setAll(reversed, i -> given[given.length - 1 - i]);
    assertThat(new Mesh(blob.vertices(), reversed).triangles()).isEqualTo(reversed);
  }

  @ParameterizedTest
  @EnumSource
  void theBoundsHoldTheShape(ShapeKind kind) {
    Draw draw = new Draw(1);
    var min = new Vector3d();
    var max = new Vector3d();
    for (int round = 0; round < 20; round++) {
      Shape shape = kind.draw(draw, 1);
      shape.localBounds(min, max);
      for (Figure.Piece piece : figure(shape).pieces()) {
        Vec direction = draw.direction();
        Vec point =
            piece
                .solid()
                .centre()
                .plus(piece.solid().farthest(direction))
                .plus(direction.times(piece.solid().rounding()));
        assertThat(point.length()).isLessThan(shape.boundingRadius() + 1e-9);
        assertThat(point.toJoml().max(min).min(max).distance(point.toJoml())).isLessThan(1e-9);
      }
    }
  }

  private static Figure figure(Shape shape) {
    return Placed.upright(shape, 0, 0, 0).figure();
  }
}
