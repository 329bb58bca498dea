package dev.graze.scenes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.graze.shape.Box;
import dev.graze.shape.Capsule;
import dev.graze.shape.HeightField;
import dev.graze.shape.Hull;
import dev.graze.shape.Mesh;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The scenes are what their descriptions say, so that no benchmark gets easier unnoticed. */
class SceneKindTest {
  private static final int COUNT = 10_000;

  @ParameterizedTest
  @EnumSource
  void theSeedDecidesEverything(SceneKind kind) {
    Scene scene = advanced(kind.create(200, 7), 10);
    Scene same = advanced(kind.create(200, 7), 10);
    assertThat(same.positions()).isEqualTo(scene.positions());
    assertThat(same.rotations()).isEqualTo(scene.rotations());
    assertThat(each(same, i -> numbers(same.shape(i))))
        .isEqualTo(each(scene, i -> numbers(scene.shape(i))));
    assertThat(advanced(kind.create(200, 8), 10).positions()).isNotEqualTo(scene.positions());
  }

  @ParameterizedTest
  @EnumSource
  void boxesSpinOnlyWhereStated(SceneKind kind) {
    Scene scene = kind.create(1_000, 2);
    List<Quaternionf> before = each(scene, body -> Poses.rotation(scene, body));
    scene.advance();
    double fastest = 0;
    for (int body : members(scene.moved())) {
      Quaternionf q = Poses.rotation(scene, body);
      Quaternionf p = before.get(body);
      // Unit quaternions that are a small angle apart are half that angle from each other.
      fastest = Math.max(fastest, 2 * Math.sqrt(q.add(-p.x, -p.y, -p.z, -p.w).lengthSquared()));
    }
    boolean spins =
        Set.of("clusters", "sizes", "wall", "islands", "churn").contains(kind.toString());
    assertThat(fastest).isCloseTo(spins ? 0.02 : 0, within(spins ? 5e-4 : 0));
  }

  @Test
  void driftIsHalfSpheresAndStaysInItsCube() {
    Scene scene = SceneKind.DRIFT.create(COUNT, 1);
    assertThat(each(scene, scene::shape))
        .filteredOn(Sphere.class::isInstance)
        .hasSizeBetween(4_800, 5_200)
        .allMatch(sphere -> sphere.boundingRadius() >= 0.25 && sphere.boundingRadius() <= 0.75);
    Vector3d extent = extent(advanced(scene, 300));
    assertThat(extent.x * extent.y * extent.z / COUNT).isBetween(15.8, 16.001);
  }

  @Test
  void driftMovesEveryBodyByUpToATwentiethAnAxis() {
    Scene scene = SceneKind.DRIFT.create(COUNT, 1);
    double[] before = scene.positions().clone();
    scene.advance();
    var steps =
        IntStream.range(0, before.length)
            .mapToDouble(i -> Math.abs(scene.positions()[i] - before[i]))
            .summaryStatistics();
    assertThat(scene.moved().size()).isEqualTo(COUNT);
    assertThat(steps.getMax()).isCloseTo(0.05, within(1e-4));
    assertThat(steps.getAverage()).isCloseTo(0.025, within(1e-3));
  }

  @Test
  void crowdHasOneStaticGround() {
    Scene scene = SceneKind.CROWD.create(COUNT, 1);
    Box ground = (Box) scene.shape(0);
    assertThat(IntStream.range(0, COUNT).filter(scene::isStatic)).containsExactly(0);
    assertThat(4.0 * ground.halfX() * ground.halfZ() / COUNT).isCloseTo(8, within(1e-3));
  }

  @Test
  void pileJigglesAboutItsSites() {
    Scene scene = advanced(SceneKind.PILE.create(1_000, 1), 50);
    var spacing = new Vector3d(1.2, 0.99, 1.2);
    assertThat(positions(scene))
        .allMatch(p -> new Vector3d(p).div(spacing).round().mul(spacing).distance(p) <= 0.004);
    assertThat(each(scene, scene::shape)).containsOnly(new Box(0.5f, 0.5f, 0.5f));
  }

  @Test
  void sizesHasTenRodsAndAFewLargeBodies() {
    int count = 100_000;
    Scene scene = SceneKind.SIZES.create(count, 1);
    double halfSide = Math.cbrt(16.0 * count) / 2;
    List<Double> radii = each(scene, body -> scene.shape(body).boundingRadius());
    assertThat(radii).filteredOn(r -> Math.abs(r - halfSide) < 0.01).hasSize(10);
    // Of the 50 that are scaled, a few stay within the usual sizes.
    assertThat(radii).filteredOn(r -> r > 1.3 && r < 30 * 1.3).hasSizeBetween(35, 50);
  }

  @Test
  void sleepyMovesASlowlyChangingTwentieth() {
    Scene scene = advanced(SceneKind.SLEEPY.create(COUNT, 1), 1);
    List<Integer> first = members(scene.moved());
    assertThat(first).hasSize(COUNT / 20);
    assertThat(members(advanced(scene, 1).moved()))
        .hasSize(COUNT / 20)
        .filteredOn(body -> !first.contains(body))
        .hasSizeBetween(1, 10);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2})
  void wallIsThinAlongTheSeedsAxis(int axis) {
    Vector3d extent = extent(advanced(SceneKind.WALL.create(COUNT, 30 + axis), 50));
    assertThat(extent.get(axis)).isBetween(1.99, 2.0);
    assertThat(extent.x * extent.y * extent.z / COUNT).isBetween(15.8, 16.001);
  }

  @Test
  void islandsAreEightAndLonersTwenty() {
    List<Vector3d> positions = positions(SceneKind.ISLANDS.create(8_020, 1));
    assertThat(positions).filteredOn(p -> Math.abs(p.length() - 1e6) < 10).hasSize(20);
    Map<Vector3d, Long> populations =
        positions.stream()
            .filter(p -> p.length() < 1e5)
            .collect(Collectors.groupingBy(p -> p.div(100).round(), Collectors.counting()));
    assertThat(populations.values()).hasSize(8).containsOnly(1_000L);
    assertThat(populations.keySet())
        .allMatch(centre -> centre.absolute(new Vector3d()).equals(50, 50, 50));
  }

  @Test
  void churnReplacesAndTeleportsTwoPercent() {
    Scene scene = SceneKind.CHURN.create(COUNT, 1);
    List<Vector3d> before = positions(scene);
    scene.advance();
    assertThat(members(scene.added())).hasSize(COUNT / 50).isEqualTo(members(scene.removed()));
    assertThat(members(scene.moved()))
        .hasSize(COUNT - COUNT / 50)
        .filteredOn(body -> Poses.position(scene, body).distance(before.get(body)) > 0.1)
        .hasSize(COUNT / 50);
  }

  @Test
  void mixedHasSixKindsInEqualSharesAndOfDriftsSizes() {
    Scene scene = SceneKind.MIXED.create(COUNT, 1);
    List<Shape> shapes = each(scene, scene::shape);
    assertThat(shapes.stream().collect(Collectors.groupingBy(Object::getClass)).values())
        .hasSize(6)
        .allSatisfy(kind -> assertThat(kind).hasSizeBetween(1_530, 1_800));
    var min = new Vector3d();
    var max = new Vector3d();
    for (Shape shape : shapes) {
      shape.localBounds(min, max);
      assertThat(max.get(max.maxComponent())).isBetween(shape instanceof Hull ? 0 : 0.25, 0.7501);
      if (shape instanceof Hull hull) {
        assertThat(hull.vertices().length / 3).isBetween(8, 20);
      }
    }
    Vector3d extent = extent(scene);
    assertThat(extent.x * extent.y * extent.z / COUNT).isBetween(15.8, 16.001);
  }

  @Test
  void terrainHasOneFieldAndAMeshInAHundred() {
    Scene scene = SceneKind.TERRAIN.create(COUNT, 1);
    var field = (HeightField) scene.shape(0);
    assertThat((field.columns() - 1.0) * (field.rows() - 1) / COUNT).isBetween(8.0, 8.1);
    List<Shape> shapes = each(scene, scene::shape);
    assertThat(shapes.subList(1, 101)).hasOnlyElementsOfType(Mesh.class);
    assertThat(shapes.subList(101, COUNT)).hasOnlyElementsOfType(Capsule.class);
    assertThat(IntStream.range(0, COUNT).filter(scene::isStatic)).hasSize(101).endsWith(100);
    assertThat(extent(scene).y).isGreaterThan(5);
  }

  @Test
  void refusesUnknownNamesAndCounts() {
    assertThat(SceneKind.named("Wall")).isEqualTo(SceneKind.WALL);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SceneKind.named("walls"))
        .withMessageContaining("drift");
    assertThatIllegalArgumentException().isThrownBy(() -> SceneKind.DRIFT.create(0, 1));
  }

  /** Hulls, meshes and height fields are equal only to themselves. */
  private static String numbers(Shape shape) {
    return switch (shape) {
      case Hull hull -> Arrays.toString(hull.vertices());
      case Mesh mesh -> Arrays.toString(mesh.vertices());
      case HeightField field -> field + " " + field.height(1, 1);
      default -> shape.toString();
    };
  }

  private static Scene advanced(Scene scene, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      scene.advance();
    }
    return scene;
  }

  private static <T> List<T> each(Scene scene, IntFunction<T> property) {
    return IntStream.range(0, scene.size()).mapToObj(property).toList();
  }

  private static List<Vector3d> positions(Scene scene) {
    return each(scene, body -> Poses.position(scene, body));
  }

  private static List<Integer> members(Batch batch) {
    return IntStream.range(0, batch.size()).mapToObj(batch::body).toList();
  }

  private static Vector3d extent(Scene scene) {
    var low = new Vector3d(Double.POSITIVE_INFINITY);
    var high = new Vector3d(Double.NEGATIVE_INFINITY);
    for (Vector3d position : positions(scene)) {
      low.min(position);
      high.max(position);
    }
    return high.sub(low);
  }
}
