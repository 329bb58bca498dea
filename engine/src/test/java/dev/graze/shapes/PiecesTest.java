package dev.graze.shapes;

import static dev.graze.testing.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.graze.Contacts;
import dev.graze.Query;
import dev.graze.ShapePair;
import dev.graze.TooManyPairsException;
import dev.graze.World;
import dev.graze.reference.FigureJudge;
import dev.graze.reference.Finding;
import dev.graze.reference.Vec;
import dev.graze.shape.Capsule;
import dev.graze.shape.Compound;
import dev.graze.shape.Compound.Child;
import dev.graze.shape.HeightField;
import dev.graze.shape.Mesh;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import dev.graze.testing.AnyWidth;
import dev.graze.testing.Draw;
import dev.graze.testing.Effort;
import dev.graze.testing.Placed;
import dev.graze.testing.ShapeKind;
import dev.graze.testing.Surfaces;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** Parts, events, holes and edits of the shapes that are made of pieces. */
@AnyWidth
class PiecesTest {
  private static final Vector3d ORIGIN = new Vector3d();
  private static final Vector3d DOWN = new Vector3d(0, -1, 0);
  private static final Sphere BALL = new Sphere(0.25f);

  private final World world = new World();
  private final Query query = world.newQuery();
  private final HeightField level = Surfaces.level(8, 8);

  /** The height at which a ray from above lands, or NaN. */
  private double groundAt(double x, double z) {
    var hits = query.rayClosest(new Vector3d(x, 100, z), DOWN, 200);
    return hits.isEmpty() ? Double.NaN : 100 - hits.distance(0);
  }

  private void assertTick(int contacts, int begun, int ended) {
    assertThat(List.of(world.detect().size(), world.begun().size(), world.ended().size()))
        .containsExactly(contacts, begun, ended);
  }

  @Test
  void aRoundShapeTouchesATriangleOfAnyProportionsOnlyWhenItReachesIt() {
    Draw draw = new Draw(1);
    var pair = new ShapePair();
    for (int round = 0; round < Effort.rounds(300); round++) {
      Vec side = draw.direction().times(draw.magnitude(0.01, 100));
      Vec third =
          side.times(draw.between(-1, 2))
              .plus(draw.inCube(side.length() * draw.magnitude(1e-8, 1)));
      Placed mesh =
          draw.place(Surfaces.soup(List.of(Vec.ZERO, side, third)).scaled(2, -1, 0.5f), Vec.ZERO);
      Placed body =
          draw.place(
              new Capsule(draw.half(1), draw.oneIn(4) ? 0 : draw.half(2)),
              draw.inCube(side.length()));
      var judge = new FigureJudge(mesh.figure(), body.figure());
      Vec normal = judge.deepest().normal();
      pair.setA(mesh.shape(), mesh.position().toJoml(), mesh.rotation());
      for (int sign : new int[] {-1, 1}) {
        double lift = judge.deepest().depth() + 2 * sign * judge.touchTolerance();
        Placed moved = body.movedBy(normal.times(lift));
        pair.setB(moved.shape(), moved.position().toJoml(), moved.rotation());
        assertThat(new FigureJudge(mesh.figure(), moved.figure()).touchFaults(pair.overlaps()))
            .as("%s and %s", mesh, moved)
            .isEmpty();
      }
    }
  }

  @Test
  void aLargeShapeFindsTheNearestTriangleOfAFineMesh() {
    Draw draw = new Draw(1);
    Mesh mesh = Surfaces.blob(draw, 2500).scaled(2, -1, 1);
    float[] vertices = mesh.vertices();
    int[] corners = mesh.triangles();
    List<Mesh> triangles =
        IntStream.range(0, mesh.triangleCount())
            .mapToObj(
                i ->
                    Surfaces.soup(
                            Arrays.stream(corners, 3 * i, 3 * i + 3)
                                .mapToObj(v -> Surfaces.vertex(vertices, v))
                                .toList())
                        .scaled(2, -1, 1))
            .toList();
    var pair = new ShapePair();
    for (int round = 0; round < Effort.rounds(12); round++) {
      Quaternionf turn = draw.rotation();
      pair.setB(
          draw.oneOf(ShapeKind.CONVEX).draw(draw, 3),
          draw.direction().times(4.5).toJoml(),
          draw.rotation());
      double least =
          triangles.stream()
              .mapToDouble(one -> pair.setA(one, ORIGIN, turn).distance())
              .min()
              .orElseThrow();
      assertThat(pair.setA(mesh, ORIGIN, turn).distance()).isCloseTo(least, within(1e-5));
    }
  }

  @Test
  void aFieldsPartIsTwiceItsCellPlusOneOnTheFarSide() {
    long ball = world.add(BALL, new Vector3d(3.75, 0.2, 5.25));
    world.addStatic(level, ORIGIN);
    Contacts contacts = world.detect();
    assertThat(List.of(contacts.partA(0), contacts.partB(0))).containsExactly(0, 2 * (5 * 8 + 3));
    world.setPosition(ball, new Vector3d(3.25, 0.2, 5.75));
    assertThat(world.detect().partB(0)).isEqualTo(2 * (5 * 8 + 3) + 1);
  }

  @Test
  void eventsAreForThePairWhileItsContactsComeAndGo() {
    List<Child> ring = new ArrayList<>();
    for (Vec at : List.of(Vec.X, Vec.Z, Vec.X.times(-1))) {
      ring.add(new Child(new Sphere(0.8f), at.toJoml()));
    }
    long cradle = world.addStatic(new Compound(ring), ORIGIN);
    long ball = world.add(BALL, new Vector3d(1, 1, 0));
    assertTick(1, 1, 0);
    world.setPosition(ball, ORIGIN);
    assertTick(3, 0, 0);
    assertThat(Finding.readAll(world.contacts(), false))
        .map(Finding::partA)
        .containsExactly(0, 1, 2);
    for (int tick = 0; tick < 40; tick++) {
      assertTick(3, 0, 0);
    }
    world.setPosition(ball, new Vector3d(0.5, 0, 0.5));
    assertTick(2, 0, 0);
    world.setSensor(ball, true);
    assertTick(1, 0, 0);
    world.setSensor(ball, false);
    assertTick(2, 0, 0);
    world.setPosition(ball, new Vector3d(0, 5, 0));
    assertTick(0, 0, 1);
    world.setPosition(ball, ORIGIN);
    assertTick(3, 1, 0);
    world.remove(cradle);
    assertTick(0, 0, 1);
  }

  @Test
  void editsRefreshRestingContactsAndQueries() {
    long ground = world.addStatic(level, ORIGIN);
    world.add(BALL, new Vector3d(2.5, 0.2, 2.5));
    world.add(BALL, new Vector3d(6, 30, 6));
    assertTick(1, 1, 0);
    for (int tick = 0; tick < 40; tick++) {
      assertTick(1, 0, 0);
    }
    assertThat(groundAt(2.1, 2.1)).isCloseTo(0, within(1e-9));
    world.setHole(ground, 2, 2, true);
    assertThat(groundAt(2.1, 2.1)).isNaN();
    assertTick(0, 0, 1);
    world.setHeight(ground, 6, 6, 29.8f);
    assertThat(groundAt(6.5, 6)).isCloseTo(14.9, within(1e-5));
    assertTick(1, 1, 0);
    assertThat(world.contacts().depth(0)).isCloseTo(0.05f, within(1e-5f));
    world.setHeight(ground, 6, 6, -40);
    world.setHole(ground, 2, 2, false);
    assertThat(groundAt(6, 6.5)).isCloseTo(-20, within(1e-5));
    assertTick(1, 1, 1);
  }

  @Test
  void anEditedFieldAnswersAsANewOneWould() {
    var draw = new Draw(1);
    long ground = world.addStatic(Surfaces.level(37, 37), ORIGIN);
    float[] heights = new float[38 * 38];
    for (int edit = 0; edit < 3_000; edit++) {
      int column = draw.below(38);
      int row = draw.below(38);
      heights[38 * row + column] = (float) draw.between(-20, 20);
      world.setHeight(ground, column, row, heights[38 * row + column]);
    }
    var fresh = new World();
    fresh.addStatic(new HeightField(heights, 38, 1, 1), ORIGIN);
    Query expected = fresh.newQuery();
    for (int probe = 0; probe < 500; probe++) {
      Vector3d at = draw.inCube(22).plus(new Vec(18, 0, 18)).toJoml();
      assertThat(query.nearest(at, 99).distance(0))
          .isCloseTo(expected.nearest(at, 99).distance(0), within(1e-9));
    }
  }

  @Test
  void anEditReachesNoOtherBodyOrWorld() {
    long first = world.addStatic(level, ORIGIN);
    world.addStatic(level, new Vector3d(10, 0, 0));
    world.setHeight(first, 1, 1, 2);
    world.addStatic(world.shape(first), new Vector3d(20, 0, 0));
    world.setHeight(first, 1, 1, 3);
    world.addStatic(
        new Compound(List.of(new Child(world.shape(first), ORIGIN))), new Vector3d(30, 0, 0));
    world.setHeight(first, 1, 1, 4);
    var other = new World();
    long copy = other.addStatic(world.shape(first), ORIGIN);
    world.setHeight(first, 1, 1, 5);
    other.setHole(copy, 1, 1, true);
    assertThat(List.of(groundAt(1, 1), groundAt(11, 1), groundAt(21, 1), groundAt(31, 1)))
        .map(Math::round)
        .containsExactly(5L, 0L, 2L, 3L);
    assertThat(((HeightField) other.shape(copy)).height(1, 1)).isEqualTo(4);
    assertThat(((HeightField) world.shape(first)).holes().isEmpty()).isTrue();
    assertThat(level.height(1, 1)).isZero();
  }

  @Test
  void aHoleHasARimAndAFieldOfHolesIsNowhere() {
    var holes = new BitSet();
    holes.set(2 * 8 + 2);
    var pair =
        new ShapePair().setA(level.withHoles(holes), ORIGIN).setB(BALL, new Vector3d(2.2, 0, 2.5));
    assertThat(pair.penetration()).isTrue();
    assertThat(pair.depth()).isCloseTo(0.05, within(1e-6));
    assertThat(Finding.of(pair, 0).normal().x()).isCloseTo(1, within(1e-6));
    holes.set(0, 64);
    assertThat(pair.setA(level.withHoles(holes), ORIGIN).distance()).isInfinite();
    world.add(level.withHoles(holes), ORIGIN);
    assertThat(query.nearest(ORIGIN, 99).isEmpty()).isTrue();
  }

  @Test
  void aRefusedEditChangesNothing() {
    long ground = world.addStatic(level, ORIGIN);
    long ball = world.add(BALL, ORIGIN);
    assertRefused("column", () -> world.setHeight(ground, 9, 0, 1));
    assertRefused("row", () -> world.setHeight(ground, 0, -1, 1));
    assertRefused("height", () -> world.setHeight(ground, 0, 0, Float.NaN));
    assertRefused("column", () -> world.setHole(ground, 8, 0, true));
    assertRefused("row", () -> world.setHole(ground, 0, 8, true));
    assertRefused("body", () -> world.setHole(ball, 0, 0, true));
    assertThat(world.shape(ground)).isSameAs(level);
  }

  @Test
  void compoundsNestToTheirLimitAndNameTheOutermostChild() {
    var quarter = new Quaternionf().rotationY((float) Math.PI / 2);
    Shape nest = Surfaces.level(1, 1);
    for (int depth = 0; depth < Compound.MAX_NESTING; depth++) {
      nest =
          new Compound(
              List.of(
                  new Child(BALL, new Vector3d(9, 0, 0)),
                  new Child(nest, new Vector3d(0, 1, 0), quarter)));
    }
    world.add(nest, ORIGIN);
    assertThat(groundAt(0.5, 0.5)).isCloseTo(Compound.MAX_NESTING, within(1e-6));
    world.add(BALL, new Vector3d(0.5, Compound.MAX_NESTING, 0.5));
    assertThat(world.detect().partA(0)).isEqualTo(1);
    List<Child> tooDeep = List.of(new Child(nest, ORIGIN));
    assertRefused("children", () -> new Compound(tooDeep));
  }

  @Test
  void tooManyTouchingPiecesAreRefusedAndTheWorldGoesOn() {
    List<Child> shell = new ArrayList<>();
    var draw = new Draw(1);
    for (int i = 0; i < 600; i++) {
      shell.add(new Child(BALL, draw.direction().times(0.2).toJoml()));
    }
    long first = world.add(new Compound(shell), ORIGIN);
    world.add(new Compound(shell), new Vector3d(0.01, 0, 0));
    assertThatThrownBy(world::detect)
        .isInstanceOf(TooManyPairsException.class)
        .hasMessageContaining("262144");
    world.setShape(first, BALL);
    assertThat(world.detect().size()).isEqualTo(600);
  }
}
