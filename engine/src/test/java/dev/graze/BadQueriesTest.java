package dev.graze;

import static dev.graze.BadInputTest.BAD_COORDINATES;
import static dev.graze.BadInputTest.BAD_ROTATIONS;
import static dev.graze.testing.Refusal.assertNullRefused;
import static dev.graze.testing.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import dev.graze.geometry.Frustum;
import dev.graze.reference.Hit;
import dev.graze.shape.Sphere;
import dev.graze.testing.AnyWidth;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Bad input to a query is refused by name. After each test the last results must still stand. */
@AnyWidth
class BadQueriesTest {
  private static final Sphere BALL = new Sphere(1);
  private static final Vector3d HERE = new Vector3d();
  private static final Vector3d EAST = new Vector3d(1, 0, 0);

  private final World world = new World();
  private final long ball = world.add(BALL, new Vector3d(3, 0, 0));
  private final Query query = world.newQuery();
  private final Hits hits = query.rayClosest(HERE, EAST, 10);
  private final List<Hit> before = Hit.readAll(hits);
  private final RayArrays rays =
      new RayArrays(new double[6], new double[] {1, 0, 0, 1, 0, 0}, new double[] {10, 10});
  private final RayHitArrays rayHits = new RayHitArrays(2);

  @AfterEach
  void nothingHasChanged() {
    assertThat(Hit.readAll(hits)).hasSize(1).isEqualTo(before);
    assertThat(rayHits.bodies()).containsOnly(0);
  }

  @Test
  void badPoints() {
    for (double value : BAD_COORDINATES) {
      Vector3d bad = new Vector3d(0, value, 0);
      assertRefused("origin", () -> query.rayClosest(bad, EAST, 1));
      assertRefused("origin", () -> query.rayAny(bad, EAST, 1));
      assertRefused("origin", () -> query.rayAll(bad, EAST, 1));
      assertRefused("point", () -> query.overlap(bad));
      assertRefused("point", () -> query.nearest(bad, 1));
      assertRefused("position", () -> query.overlap(BALL, bad));
      assertRefused("position", () -> query.contacts(BALL, bad));
      assertRefused("position", () -> query.cast(BALL, bad, EAST));
      assertRefused("motion", () -> query.cast(BALL, HERE, bad));
      assertRefused("min", () -> query.overlapBox(bad, EAST));
      assertRefused("max", () -> query.overlapBox(HERE, bad));
      assertRefused("eye", () -> query.inFieldOfView(bad, EAST, 1, 1));
      rays.origins()[5] = value;
      assertRefused("origins", () -> query.rayClosest(rays, 2, rayHits));
      assertRefused("positions", () -> query.overlap(BALL, rays.origins(), null, 2));
    }
    assertRefused("min", () -> query.overlapBox(EAST, HERE));
  }

  @Test
  void badDirections() {
    for (double value : new double[] {0, -0.0, Double.NaN, Double.POSITIVE_INFINITY}) {
      Vector3d bad = new Vector3d(value, 0, 0);
      assertRefused("direction", () -> query.rayClosest(HERE, bad, 1));
      assertRefused("direction", () -> query.rayAny(HERE, bad, 1));
      assertRefused("direction", () -> query.rayAll(HERE, bad, 1));
      assertRefused("facing", () -> query.inFieldOfView(HERE, bad, 1, 1));
      rays.directions()[3] = value;
      assertRefused("directions", () -> query.rayClosest(rays, 2, rayHits));
    }
  }

  @Test
  void directionsOfAnyOtherLengthAreValid() {
    for (double length : new double[] {Double.MIN_VALUE, 1e-170, 1e170, Double.MAX_VALUE}) {
      assertThat(Hit.readAll(query.rayClosest(HERE, new Vector3d(length, 0, 0), 10)))
          .isEqualTo(before);
    }
  }

  @Test
  void badRangesAnglesAndCounts() {
    for (double bad : new double[] {-Double.MIN_VALUE, Double.NEGATIVE_INFINITY, Double.NaN}) {
      assertRefused("range", () -> query.rayClosest(HERE, EAST, bad));
      assertRefused("range", () -> query.rayAny(HERE, EAST, bad));
      assertRefused("range", () -> query.rayAll(HERE, EAST, bad));
      assertRefused("range", () -> query.inFieldOfView(HERE, EAST, 1, bad));
      assertRefused("angle", () -> query.inFieldOfView(HERE, EAST, bad, 1));
      assertRefused("range", () -> query.nearest(HERE, bad));
      rays.ranges()[1] = bad;
      assertRefused("ranges", () -> query.rayClosest(rays, 2, rayHits));
    }
    assertRefused("angle", () -> query.inFieldOfView(HERE, EAST, 45, 1));
    assertRefused("k", () -> query.nearest(HERE, 1, 0));
    assertRefused("count", () -> query.rayClosest(rays, -1, rayHits));
    assertRefused("count", () -> query.overlap(BALL, new double[3], null, -1));
  }

  @Test
  void negativeZeroIsARangeOfZero() {
    Query other = world.newQuery();
    Vector3d inside = new Vector3d(3, 0, 0);
    assertThat(Hit.bodies(other.rayClosest(inside, EAST, -0.0))).containsExactly(ball);
    assertThat(other.rayAll(inside, EAST, -0.0).distance(0)).isEqualTo(0.0);
    assertThat(Hit.bodies(other.nearest(inside, -0.0))).containsExactly(ball);
  }

  @Test
  void badRotations() {
    for (Quaternionf bad : BAD_ROTATIONS) {
      assertRefused("rotation", () -> query.overlap(BALL, HERE, bad));
      assertRefused("rotation", () -> query.contacts(BALL, HERE, bad));
      assertRefused("rotation", () -> query.cast(BALL, HERE, bad, EAST));
      float[] rotations = {0, 0, 0, 1, bad.x, bad.y, bad.z, bad.w};
      assertRefused("rotations", () -> query.overlap(BALL, new double[6], rotations, 2));
    }
  }

  @Test
  void shortArraysAndMissingArguments() {
    assertRefused("origins", () -> query.rayClosest(rays, 3, new RayHitArrays(3)));
    assertRefused("bodies", () -> query.rayClosest(rays, 2, new RayHitArrays(1)));
    assertRefused("positions", () -> query.overlap(BALL, new double[5], null, 2));
    assertRefused("rotations", () -> query.overlap(BALL, new double[6], new float[7], 2));
    assertRefused("frustum", () -> query.inFrustum(new Frustum()));
    assertNullRefused("frustum", () -> query.inFrustum(null));
    assertNullRefused("shape", () -> query.overlap(null, HERE));
    assertNullRefused("direction", () -> query.rayAny(HERE, null, 1));
    assertNullRefused("rays", () -> query.rayClosest(null, 0, rayHits));
  }

  @Test
  void readingWhatWasNotFoundIsRefused() {
    assertThatIndexOutOfBoundsException().isThrownBy(() -> hits.body(1));
    assertThatIndexOutOfBoundsException().isThrownBy(() -> hits.distance(1));
    Hits bare = world.newQuery().overlap(BALL, new Vector3d(2, 0, 0));
    assertThatIllegalStateException()
        .isThrownBy(() -> bare.depth(0))
        .withMessageContaining("contacts");
  }

  @Test
  void aClosedWorldRefusesQueries() {
    world.close();
    assertThatIllegalStateException().isThrownBy(() -> query.overlap(HERE));
    assertThatIllegalStateException().isThrownBy(() -> query.rayClosest(rays, 2, rayHits));
    assertThatIllegalStateException().isThrownBy(world::newQuery);
  }
}
