package dev.graze.shapes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.Hits;
import dev.graze.Query;
import dev.graze.ShapePair;
import dev.graze.World;
import dev.graze.reference.Figure;
import dev.graze.reference.FigureJudge;
import dev.graze.reference.Finding;
import dev.graze.reference.Hit;
import dev.graze.reference.PairJudge.ManifoldPoint;
import dev.graze.reference.Vec;
import dev.graze.shape.Box;
import dev.graze.shape.Compound;
import dev.graze.shape.Compound.Child;
import dev.graze.shape.Cone;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import dev.graze.testing.AnyWidth;
import dev.graze.testing.Draw;
import dev.graze.testing.Effort;
import dev.graze.testing.Placed;
import dev.graze.testing.ShapeKind;
import dev.graze.testing.Surfaces;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Bodies on floors, in corners and on ledges get the contacts that solid ones would give. */
@AnyWidth
class SurfaceContactsTest {
  private static final int ROUNDS = Effort.rounds(40);
  private static final double TOLERANCE = 2e-4;

  private final Contract contract = new Contract();
  private final Draw draw = new Draw(1);

  /** Each covers the square from 0 to 8 in x and z, at height 0. */
  static List<Shape> floors() {
    List<Vec> junctions =
        new ArrayList<>(Surfaces.tiles(Vec.ZERO, Vec.X.times(4), Vec.Z.times(8), 3));
    junctions.addAll(Surfaces.tiles(Vec.X.times(4), Vec.Z.times(8), Vec.X.times(4), 7));
    List<Vec> untidy = new ArrayList<>(Surfaces.floor(8, 8));
    untidy.addAll(Surfaces.floor(8, 3));
    untidy.addAll(Surfaces.tiles(new Vec(3, 0, 3), Vec.X.times(2), Vec.X, 3));
    untidy.addAll(Surfaces.tiles(new Vec(4, 0, 4), Vec.ZERO, Vec.ZERO, 1));
    List<Vec> distant =
        Surfaces.tiles(new Vec(4096, 512, -4096), Vec.X.times(8), Vec.Z.times(8), 8);
    return List.of(
        Surfaces.welded(Surfaces.floor(8, 8)),
        Surfaces.soup(Surfaces.floor(8, 40)),
        Surfaces.soup(junctions),
        Surfaces.welded(untidy),
        Surfaces.soup(Surfaces.floor(-2, 16)).scaled(-4, -0.1f, -4),
        Surfaces.level(8, 16),
        new Compound(List.of(new Child(Surfaces.soup(distant), new Vector3d(-4096, -512, 4096)))));
  }

  /** Any convex shape, or a closed mesh. */
  @ParameterizedTest
  @MethodSource("floors")
  void aPointThatLandsOnAnInnerEdgeGetsTheFloorsNormal(Shape floor) {
    var pair = new ShapePair();
    var upsideDown = new Quaternionf(1, 0, 1, 0).normalize();
    for (int round = 0; round < ROUNDS; round++) {
      Placed ground = draw.place(floor, Vec.ZERO);
      Vec above = new Vec(3 + draw.below(9) / 4.0, 1, 3 + draw.below(9) / 4.0);
      Contract.set(
          pair, ground.carry(new Placed(new Cone(0.65f, 0.5f), above, upsideDown)), ground);
      assertThat(pair.cast(ground.toWorld(Vec.Y.times(-1)).toJoml())).isTrue();
      assertThat(Finding.of(pair, 0).normal().plus(ground.toWorld(Vec.Y)).length())
          .isLessThan(2e-3);
    }
  }

  @Test
  void anUprightEdgeInACornerIsNotCaughtOnTheWallsSeam() {
    Shape room =
        Surfaces.welded(
            Stream.of(
                    Surfaces.tiles(Vec.ZERO, Vec.X.times(8), Vec.Z.times(8), 8),
                    Surfaces.tiles(Vec.ZERO, Vec.Y.times(8), Vec.Z.times(8), 8))
                .flatMap(List::stream)
                .toList());
    for (int round = 0; round < ROUNDS; round++) {
      var turn = new Quaternionf().rotateY((float) Math.PI / 4);
      Placed body =
          new Placed(new Box(0.5f, 0.4f, 0.5f), new Vec(0, 0, 3 + draw.between(-2e-3, 2e-3)), turn);
      body = sunk(sunk(body, Vec.Y, 0.01), Vec.X, 0.01);
      Placed placed = draw.place(room, draw.inCube(9));
      List<Finding> contacts = contract.contacts(placed, placed.carry(body));
      assertThat(contacts).hasSize(2);
      assertContact(contacts.get(1), placed.toWorld(Vec.X), 0.01, body);
    }
  }

  private Placed rider() {
    Shape shape =
        draw.oneIn(7)
            ? Surfaces.skin(Surfaces.block(draw.half(1), draw.half(1), draw.half(1)))
            : draw.oneOf(ShapeKind.CONVEX).draw(draw, 1);
    var rotation =
        draw.oneOf(
            List.of(new Quaternionf(), draw.quarterTurns(), draw.tilt(0.01), draw.rotation()));
    double x = draw.oneIn(2) ? draw.between(3, 5) : 3 + draw.below(9) / 4.0;
    double z = draw.oneIn(2) ? draw.between(3, 5) : 3 + draw.below(9) / 4.0;
    return new Placed(shape, new Vec(x, 0, z), rotation);
  }

  /** Moves a body along a unit normal until it is so deep behind the plane through the origin. */
  private static Placed sunk(Placed body, Vec normal, double depth) {
    double lowest = Double.POSITIVE_INFINITY;
    for (Figure.Piece piece : body.figure().pieces()) {
      lowest =
          Math.min(
              lowest, piece.solid().centre().dot(normal) - piece.solid().reach(normal.times(-1)));
    }
    return body.movedBy(normal.times(-depth - lowest));
  }

  private static void assertContact(Finding contact, Vec normal, double depth, Object body) {
    assertThat(contact.normal().minus(normal).length())
        .as("%s of %s", contact, body)
        .isLessThan(TOLERANCE);
    assertThat(contact.depth()).as("%s of %s", contact, body).isCloseTo(depth, within(TOLERANCE));
  }

  @ParameterizedTest
  @MethodSource("floors")
  void aBodyOnEitherSideOfAFloorGetsOneContactWithItsNormal(Shape floor) {
    for (int round = 0; round < 3 * ROUNDS; round++) {
      Placed ground = draw.place(floor, draw.oneIn(2) ? Vec.ZERO : new Vec(3e7, 0, -3e7));
      Vec up = Vec.Y.times(draw.oneIn(2) ? 1 : -1);
      double depth = draw.oneIn(5) ? 1e-6 : draw.magnitude(1e-4, 0.03);
      Placed body = sunk(rider(), up, depth);
      List<Finding> contacts = contract.contacts(ground, ground.carry(body));
      assertThat(contacts).as("%s", body).hasSize(1);
      assertContact(contacts.getFirst(), ground.toWorld(up), depth, body);
    }
  }

  /** Two corners of each side's triangles are equally high, so rounding picks between them. */
  @Test
  void aMeshBoxFlatOnAFineFloorGetsOneContactHoweverTheFloorIsTurned() {
    Shape floor = Surfaces.soup(Surfaces.floor(8, 40));
    for (int round = 0; round < 5 * ROUNDS; round++) {
      Placed ground = draw.place(floor, Vec.ZERO);
      Shape box = Surfaces.skin(Surfaces.block(draw.half(1), draw.half(1), draw.half(1)));
      Placed body =
          sunk(Placed.upright(box, draw.between(3, 5), 0, draw.between(3, 5)), Vec.Y, 0.03);
      List<Finding> contacts = contract.contacts(ground, ground.carry(body));
      assertThat(contacts).as("%s", body).hasSize(1);
      assertContact(contacts.getFirst(), ground.toWorld(Vec.Y), 0.03, body);
    }
  }

  @ParameterizedTest
  @MethodSource("floors")
  void aCastOntoAFloorGetsItsNormal(Shape floor) {
    var pair = new ShapePair();
    for (int round = 0; round < ROUNDS; round++) {
      Placed ground = draw.place(floor, Vec.ZERO);
      Vec motion = new Vec(draw.below(3) - 1, -1, draw.below(3) - 1);
      Placed body = sunk(rider(), Vec.Y, 0).movedBy(motion.times(-0.5));
      Contract.set(pair, ground.carry(body), ground);
      assertThat(pair.cast(ground.toWorld(motion).toJoml())).isTrue();
      assertThat(pair.fraction()).as("%s", body).isCloseTo(0.5, within(1e-5));
      // A cast stops within 1e-6 of touching, where a curved surface has turned by the root of
      // that.
      Vec error = Finding.of(pair, 0).normal().plus(ground.toWorld(Vec.Y));
      assertThat(error.length()).as("%s", body).isLessThan(2e-3);
    }
  }

  @ParameterizedTest
  @MethodSource("floors")
  void aMergedManifoldSpansAllTheTriangles(Shape floor) {
    for (int round = 0; round < ROUNDS / 4; round++) {
      Placed crate =
          Placed.upright(new Box(1.5f, 0.5f, 1), 4, 0.49, 4).movedBy(draw.inBox(1, 0, 1));
      crate = crate.turnedTo(new Quaternionf().rotationY((float) draw.between(0, 7)));
      assertSpans(contract.contacts(Placed.upright(floor, 0, 0, 0), crate), crate, 1.5, 1);
    }
  }

  /** There is one contact, and its manifold is the corners of a rectangle under a body. */
  private static void assertSpans(List<Finding> contacts, Placed body, double x, double z) {
    assertThat(contacts).hasSize(1);
    assertContact(contacts.getFirst(), Vec.Y, 0.01, body);
    List<ManifoldPoint> manifold = contacts.getFirst().manifold();
    for (int corner = 0; corner < 4; corner++) {
      Vec expected = body.pointAt(new Vec(corner < 2 ? x : -x, -0.495, corner % 2 == 0 ? z : -z));
      assertThat(manifold).anyMatch(each -> each.point().minus(expected).length() < TOLERANCE);
    }
    assertThat(manifold).allMatch(each -> Math.abs(each.depth() - 0.01) < TOLERANCE);
  }

  @Test
  void theFeetOfACompoundAreMergedOnAnyFloor() {
    List<Child> feet = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      feet.add(
          new Child(new Sphere(0.5f), new Vector3d(i < 2 ? 1.5 : -1.5, 0, i % 2 == 0 ? 1 : -1)));
    }
    Placed table = Placed.upright(new Compound(feet), 4, 0.49, 4);
    assertSpans(
        contract.contacts(Placed.upright(new Box(9, 1, 9), 0, -1, 0), table), table, 1.5, 1);
    for (Shape floor : floors()) {
      assertSpans(contract.contacts(Placed.upright(floor, 0, 0, 0), table), table, 1.5, 1);
    }
  }

  /** The floor goes on behind the walls, so three triangles share the edges at their feet. */
  @Test
  void aCornerGivesTheFloorAndEachWall() {
    Vec x = Vec.X.times(8);
    Vec y = Vec.Y.times(8);
    Vec z = Vec.Z.times(8);
    List<Vec> corners =
        Stream.of(
                Surfaces.tiles(Vec.ZERO, x, z, 8),
                Surfaces.tiles(Vec.ZERO, x.times(-1), z, 8),
                Surfaces.tiles(Vec.ZERO, y, z, 8),
                Surfaces.tiles(Vec.ZERO, x, y, 8))
            .flatMap(List::stream)
            .toList();
    Shape mesh = Surfaces.welded(corners);
    for (int round = 0; round < 5 * ROUNDS; round++) {
      Placed room = draw.place(mesh, draw.inCube(9));
      List<Vec> normals = List.of(Vec.Y, Vec.X, Vec.Z).subList(0, 2 + round % 2);
      double depth = draw.magnitude(1e-4, 0.02);
      Placed body = rider().withShape(draw.oneOf(ShapeKind.CONVEX).draw(draw, 1));
      for (Vec normal : normals) {
        body = sunk(body, normal, depth);
      }
      if (!touchesEach(body, normals, depth)) {
        continue;
      }
      List<Finding> contacts = contract.contacts(room, room.carry(body));
      assertThat(contacts).as("%s", body).hasSameSizeAs(normals);
      for (int i = 0; i < normals.size(); i++) {
        assertContact(contacts.get(i), room.toWorld(normals.get(i)), depth, body);
      }
    }
  }

  @Test
  void aBodyThatTouchesOnlyTheFootOfAWallStillGetsTheWall() {
    List<Vec> corners = new ArrayList<>(Surfaces.floor(8, 8));
    corners.addAll(Surfaces.tiles(Vec.ZERO, Vec.Y.times(8), Vec.Z.times(8), 8));
    Placed cone = Placed.upright(new Cone(1, 0.55f), 0.99, 0.54, 4.4);
    List<Finding> contacts =
        contract.contacts(Placed.upright(Surfaces.soup(corners), 0, 0, 0), cone);
    assertThat(contacts).hasSize(2);
    assertContact(contacts.get(0), Vec.Y, 0.01, cone);
    assertContact(contacts.get(1), Vec.X, 0.01, cone);
  }

  /**
   * A sharp body can reach its depth in one wall's plane behind another, where there is no wall.
   */
  private static boolean touchesEach(Placed body, List<Vec> walls, double depth) {
    return walls.stream()
        .map(
            n -> new Box((float) (4 - 4 * n.x()), (float) (4 - 4 * n.y()), (float) (4 - 4 * n.z())))
        .map(wall -> Placed.upright(wall, wall.halfX(), wall.halfY(), wall.halfZ()))
        .allMatch(
            wall -> new FigureJudge(wall.figure(), body.figure()).deepest().depth() > depth - 1e-6);
  }

  @Test
  void aPlankOverALedgeIsPushedUpAndNotSideways() {
    Placed block = Placed.upright(Surfaces.skin(Surfaces.block(2, 2, 2)), 0, -2, 0);
    for (int round = 0; round < 3 * ROUNDS; round++) {
      float length = (float) draw.between(1, 10);
      Shape plank =
          draw.oneIn(2) ? new Box(length, 0.05f, 0.5f) : Surfaces.block(length, 0.05f, 0.5f);
      Placed body =
          Placed.upright(plank, 2 + length - draw.between(0.1, 1.5), 0.04, draw.between(-1, 1));
      List<Finding> contacts = contract.contacts(block, body);
      assertThat(contacts).as("%s", body).hasSize(1);
      assertContact(contacts.getFirst(), Vec.Y, 0.01, body);
    }
  }

  @Test
  void aRodThroughAFloorLeavesByItsBorderButNeverByAnInnerEdge() {
    var rod = new Box(0.05f, 2, 0.05f);
    for (Shape floor : floors()) {
      for (int round = 0; round < ROUNDS / 4; round++) {
        Placed ground = draw.place(floor, Vec.ZERO);
        Placed body = Placed.upright(rod, 0, 1, 0).movedBy(rider().position());
        assertThat(contract.contacts(ground, ground.carry(body)))
            .singleElement()
            .satisfies(contact -> assertContact(contact, ground.toWorld(Vec.Y), 1, body));
      }
    }
    Placed ground = Placed.upright(Surfaces.level(8, 2), 0, 0, 0);
    assertThat(contract.contacts(ground, Placed.upright(rod, 0.02, 1, 2)))
        .singleElement()
        .satisfies(contact -> assertContact(contact, Vec.X.times(-1), 0.07, rod));
  }

  @Test
  void aBodyInsideAClosedMeshDoesNotTouchIt() {
    Placed shell = Placed.upright(Surfaces.skin(Surfaces.block(3, 3, 3)), 0, 0, 0);
    for (ShapeKind kind : ShapeKind.ALL) {
      assertThat(contract.contacts(shell, draw.place(kind.draw(draw, 1), Vec.ZERO))).isEmpty();
    }
  }

  @Test
  void aBodyCentredInALevelFieldGetsOneUpwardContact() {
    var world = new World();
    world.add(Surfaces.level(4, 4), new Vector3d());
    Query query = world.newQuery();
    Draw draw = new Draw(1);
    for (ShapeKind kind : ShapeKind.ALL.subList(0, 5)) {
      Hits hits = query.contacts(kind.draw(draw, 0.8), new Vector3d(2.5, 0, 2.5));
      assertThat(Hit.readAll(hits))
          .as("%s", kind)
          .singleElement()
          .extracting(Hit::normal)
          .isEqualTo(Vec.Y);
    }
  }
}
