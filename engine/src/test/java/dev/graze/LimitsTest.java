package dev.graze;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.graze.geometry.Plane;
import dev.graze.shape.Block;
import dev.graze.shape.Box;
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
import dev.graze.shape.Voxels;
import dev.graze.testing.AnyWidth;
import dev.graze.testing.Blocks;
import dev.graze.testing.Draw;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3i;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The stated limits that fit a small heap: each works at its value, and is refused just past it.
 * The numbers are written out as the manual has them, so that a changed constant shows here.
 */
@AnyWidth
class LimitsTest {
  private static final Sphere BALL = new Sphere(1);
  private static final Vector3d ORIGIN = new Vector3d();
  private static final Walker WALKER = Walker.of(new Capsule(0.5f, 0.5f));
  private static final Mesh TRIANGLE = triangle(1);

  /** A use of some number, which must work with the last value and refuse the one past it. */
  record Limit(String name, double last, double past, DoubleConsumer use) {
    @Override
    public String toString() {
      return name + " " + last;
    }
  }

  static Stream<Limit> limits() {
    return Stream.of(
        size("a sphere's radius", Sphere::new),
        size("a box's half extent", x -> new Box(1, 1, x)),
        size("a capsule's half height", x -> new Capsule(1, x)),
        size("a cylinder's radius", x -> new Cylinder(x, 1)),
        size("a cone's half height", x -> new Cone(1, x)),
        size("a hull's coordinate", x -> new Hull(new float[] {0, 0, 0, 1, 1, -x})),
        size("a mesh's coordinate", LimitsTest::triangle),
        size("a mesh's scale", x -> TRIANGLE.scaled(1, 1, -x)),
        size("a height", x -> new HeightField(new float[] {0, 0, 0, x}, 2, 1, 1)),
        size("a cell's width", x -> new HeightField(new float[4], 2, x, 1)),
        shape("a mesh's scale", 1e-5f, Math.nextDown(1e-5f), x -> TRIANGLE.scaled(1, 1, (float) x)),
        shape("a block's size", 1e6f, Math.nextUp(1e6f), LimitsTest::oneBlock),
        shape("a block's size", 1e-6f, Math.nextDown(1e-6f), LimitsTest::oneBlock),
        shape("a palette's size", 65_535, 65_536, LimitsTest::lastOfPalette),
        shape("a block's boxes", 64, 65, LimitsTest::blockOfBoxes),
        shape("levels of compounds", 8, 9, LimitsTest::nested),
        shape("shapes in a compound", 1_000_000, 1_000_001, LimitsTest::compoundOf),
        new Limit("a coordinate", 1e12, Math.nextUp(1e12), LimitsTest::meetAt),
        new Limit("a coordinate", -1e12, Math.nextDown(-1e12), LimitsTest::meetAt),
        new Limit("a plane's point", 1e12, Math.nextUp(1e12), LimitsTest::planeAt),
        new Limit("a block's coordinate", 100_000_000, 100_000_001, LimitsTest::blockAt),
        new Limit("a block's coordinate", -100_000_000, -100_000_001, LimitsTest::blockAt),
        new Limit("threads", 256, 257, LimitsTest::tickOnThreads),
        new Limit("threads", 1, 0, LimitsTest::tickOnThreads),
        new Limit("kept ticks", 4_096, 4_097, LimitsTest::keepTicks),
        new Limit("a walker's motion", 1_000, 1_000.001, x -> walk(WALKER, x)),
        new Limit("a step", 10, 10.001, x -> walk(WALKER.withStepHeight(x), 1)),
        new Limit("a snap", 10, 10.001, x -> walk(WALKER.withSnapDistance(x), 1)),
        new Limit("a slope", 1.5, 1.501, x -> walk(WALKER.withSlopeLimit(x), 1)),
        new Limit("a skin", 1, 1.001, x -> walk(WALKER.withSkin(x), 1)),
        new Limit("a skin", 1e-4, 0.999e-4, x -> walk(WALKER.withSkin(x), 1)));
  }

  @ParameterizedTest
  @MethodSource("limits")
  void worksAtTheLimitAndIsRefusedPastIt(Limit limit) {
    limit.use.accept(limit.last);
    assertThatIllegalArgumentException().isThrownBy(() -> limit.use.accept(limit.past));
  }

  private interface OfFloat {
    Shape make(float size);
  }

  private static Limit size(String name, OfFloat shape) {
    return shape(name, 1e9f, Math.nextUp(1e9f), x -> shape.make((float) x));
  }

  /** Each of these shapes holds its origin. */
  private static Limit shape(String name, double last, double past, DoubleFunction<Shape> shape) {
    return new Limit(name, last, past, x -> assertTouched(shape.apply(x), ORIGIN, ORIGIN));
  }

  private static void assertTouched(Shape shape, Vector3d position, Vector3d point) {
    var world = new World();
    world.add(shape, position);
    assertThat(world.newQuery().overlap(BALL, point).size()).isOne();
    world.add(BALL, point);
    world.detect();
    assertThat(world.begun().size()).isOne();
  }

  private static Mesh triangle(float length) {
    return new Mesh(new float[] {0, 0, 0, 1, 0, 0, 0, 0, length}, new int[] {0, 1, 2});
  }

  private static Shape oneBlock(double size) {
    return blockAtZero((float) size, Blocks.PALETTE);
  }

  private static Shape lastOfPalette(double size) {
    List<Block> palette = new ArrayList<>(nCopies((int) size - 1, Block.AIR));
    palette.add(Block.FULL);
    return blockAtZero(1, palette);
  }

  private static Shape blockOfBoxes(double count) {
    Block block = nCopies((int) count, Block.SLAB).stream().reduce(Block.AIR, Block::plus);
    return blockAtZero(1, List.of(Block.AIR, block));
  }

  private static Shape blockAtZero(float size, List<Block> palette) {
    var zero = new Vector3i();
    return Voxels.copyOf(size, palette, (_, _, _) -> palette.size() - 1, zero, zero);
  }

  private static Shape nested(double levels) {
    return levels == 0 ? BALL : new Compound(List.of(new Child(nested(levels - 1), ORIGIN)));
  }

  private static Shape compoundOf(double count) {
    List<Child> children = row(row(BALL, 1_000, 0), (int) count / 1_000, 1).children();
    var extra = nCopies((int) count % 1_000, new Child(BALL, ORIGIN));
    return new Compound(Stream.concat(children.stream(), extra.stream()).toList());
  }

  private static Compound row(Shape shape, int count, int axis) {
    List<Child> children = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      children.add(new Child(shape, new Vector3d().setComponent(axis, 3.0 * i)));
    }
    return new Compound(children);
  }

  private static void meetAt(double coordinate) {
    assertTouched(BALL, new Vector3d(coordinate), new Vector3d(coordinate));
  }

  private static void planeAt(double y) {
    var plane = new Plane().set(new Vector3d(0, y, 0), new Vector3d(0, 1, 0));
    assertThat(plane.signedDistance(ORIGIN)).isEqualTo(-y);
  }

  private static void blockAt(double coordinate) {
    var at = new Vector3i((int) coordinate);
    Shape voxels = Voxels.copyOf(1, Blocks.PALETTE, (_, _, _) -> Blocks.FULL, at, at);
    assertTouched(voxels, ORIGIN, new Vector3d(at));
  }

  private static void tickOnThreads(double threads) {
    try (var world = new World(WorldOptions.DEFAULT.withThreads((int) threads))) {
      for (int i = 0; i < 20_000; i++) {
        world.add(BALL, new Vector3d(i % 100 * 1.5, 3 * (i / 100), 0));
      }
      assertThat(world.detect().size()).isEqualTo(200 * 99);
    }
  }

  private static void keepTicks(double kept) {
    var world = new World(WorldOptions.DEFAULT.withHistory((int) kept));
    long body = world.add(BALL, ORIGIN);
    for (int tick = 1; tick <= kept + 1; tick++) {
      world.setPosition(body, new Vector3d(5 * tick, 0, 0));
      world.detect();
    }
    assertThat(world.oldestTick()).isEqualTo(2);
    assertThat(world.newQuery().at(2).overlap(new Vector3d(10, 0, 0)).size()).isOne();
  }

  private static void walk(Walker walker, double distance) {
    Move move = new World().newQuery().moveAndSlide(walker, ORIGIN, new Vector3d(distance, 0, 0));
    assertThat(move.position(new Vector3d()).x).isCloseTo(distance, within(1e-6));
  }

  @Test
  void twoBodiesMayTouchInSoManyPairsOfPieces() {
    Draw draw = new Draw(1);
    var world = new World();
    long body = world.add(knot(draw, 512), ORIGIN);
    world.add(knot(draw, 512), ORIGIN);
    int contacts = world.detect().size();
    assertThat(contacts).isBetween(200_000, 262_144);
    world.setShape(body, knot(draw, 513));
    assertThatThrownBy(world::detect).isInstanceOf(TooManyPairsException.class);
    assertThat(world.contacts().size()).isEqualTo(contacts);
  }

  @Test
  void aWalkerMayHaveSoManyPiecesWithinReach() {
    var world = new World();
    var below = new Vector3d(0, -2.005, 0);
    long ground = world.add(new Compound(nCopies(262_144, new Child(BALL, ORIGIN))), below);
    Query query = world.newQuery();
    var down = new Vector3d(0, -0.1, 0);
    assertThat(query.moveAndSlide(WALKER, ORIGIN, down).ground()).isEqualTo(ground);
    world.add(BALL, below);
    assertThatThrownBy(() -> query.moveAndSlide(WALKER, ORIGIN, down))
        .isInstanceOf(TooManyPairsException.class);
  }

  /** Balls that all overlap, in too many directions for their contacts to be merged. */
  private static Shape knot(Draw draw, int balls) {
    return new Compound(
        Stream.generate(() -> new Child(BALL, draw.inCube(0.3).toJoml())).limit(balls).toList());
  }
}
