package dev.graze.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.reference.PairJudge.ManifoldPoint;
import dev.graze.shape.Box;
import dev.graze.testing.AnyWidth;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Quaternionf;
import org.junit.jupiter.api.Test;

/** The reference against closed forms, and the judge against answers known to be wrong. */
@AnyWidth
class ReferenceTest {
  private static final float EIGHTH_TURN = (float) (Math.PI / 4);
  private static final Solid CUBE = cube(Vec.ZERO, new Quaternionf());

  private final PairJudge stacked =
      new PairJudge(CUBE, cube(new Vec(0, 1.5, 0), new Quaternionf()));

  private static Cuboid cube(Vec centre, Quaternionf rotation) {
    return (Cuboid) Solid.of(new Box(1, 1, 1), centre.toJoml(), rotation);
  }

  @Test
  void aQuarterTurnAboutZTakesXToY() {
    Cuboid turned = cube(Vec.ZERO, new Quaternionf(0, 0, 1e30f, 1e30f));
    assertThat(turned.u().minus(Vec.Y).length()).isLessThan(1e-15);
  }

  @Test
  void ballsMeetFacesCornersAndInsides() {
    assertThat(Separation.depth(CUBE, new Ball(new Vec(0, 0, 1.25), 1))).isEqualTo(0.75);
    assertThat(Separation.depth(new Ball(new Vec(0.5, 0, 0), 1), CUBE)).isEqualTo(1.5);
    assertThat(Separation.distance(CUBE, new Ball(new Vec(2, 3, -3), 1))).isEqualTo(2);
  }

  @Test
  void crossedEdgesMeetAlongTheirCommonNormal() {
    Solid lower = cube(Vec.ZERO, new Quaternionf().rotationX(EIGHTH_TURN));
    Solid upper = cube(new Vec(0.1, 2.7, 0.2), new Quaternionf().rotationZ(EIGHTH_TURN));
    assertThat(Separation.depth(lower, upper)).isCloseTo(Math.sqrt(8) - 2.7, within(1e-6));
    assertThat(Separation.distance(lower, upper.at(new Vec(0.1, 3, 0.2))))
        .isCloseTo(3 - Math.sqrt(8), within(1e-6));
  }

  @Test
  void cornersAreFurtherApartThanAnyFaceShows() {
    assertThat(Separation.distance(CUBE, CUBE.at(new Vec(3, 4, 4)))).isCloseTo(3, within(1e-12));
  }

  @Test
  void onlyPairsWithinToleranceMayGoEitherWay() {
    assertThat(new PairJudge(CUBE, CUBE.at(new Vec(2 - 1e-4, 0, 0))).mustTouch()).isTrue();
    assertThat(new PairJudge(CUBE, CUBE.at(new Vec(2 - 1e-5, 0, 0))).mustTouch()).isFalse();
    assertThat(new PairJudge(CUBE, CUBE.at(new Vec(2 + 1e-5, 0, 0))).mayTouch()).isTrue();
    assertThat(new PairJudge(CUBE, CUBE.at(new Vec(2 + 1e-4, 0, 0))).mayTouch()).isFalse();
  }

  @Test
  void theJudgeFindsEachWrongPartOfAContact() {
    Vec midway = new Vec(0, 0.75, 0);
    assertThat(stacked.contactFaults(0.5, Vec.Y, midway)).isEmpty();
    assertThat(stacked.contactFaults(0.501, Vec.Y, midway)).hasSize(1);
    assertThat(stacked.contactFaults(Double.NaN, Vec.Y, midway)).hasSize(1);
    assertThat(stacked.contactFaults(0.5, Vec.Y.times(-1), midway)).hasSize(1);
    assertThat(stacked.contactFaults(0.5, Vec.Y.times(1.001), midway)).hasSize(1);
    assertThat(stacked.contactFaults(0.5, new Vec(0.001, 1, 0).unit(), midway)).hasSize(1);
    assertThat(stacked.contactFaults(0.5, Vec.Y, new Vec(0, 0.751, 0))).hasSize(1);
  }

  @Test
  void theJudgeFindsWrongManifolds() {
    ManifoldPoint corner = new ManifoldPoint(new Vec(1, 0.75, 1), 0.5);
    ManifoldPoint outside = new ManifoldPoint(new Vec(1.001, 0.75, 1), 0.5);
    ManifoldPoint shallow = new ManifoldPoint(new Vec(0, 0.75, 0), 0.49);
    assertThat(stacked.manifoldFaults(Vec.Y, List.of(corner))).isEmpty();
    assertThat(stacked.manifoldFaults(Vec.Y, List.of())).hasSize(1);
    assertThat(stacked.manifoldFaults(Vec.Y, List.of(corner, outside))).hasSize(1);
    assertThat(stacked.manifoldFaults(Vec.Y, List.of(corner, shallow))).hasSize(1);
  }

  @Test
  void liningBoundsUpLosesNoPair() {
    Random random = new Random(1);
    List<Solid> cubes = new ArrayList<>();
    List<Pair> expected = new ArrayList<>();
    for (int i = 0; i < 300; i++) {
      Vec centre = new Vec(random.nextInt(9), random.nextInt(30), random.nextInt(9));
      cubes.add(CUBE.at(centre));
      for (int j = 0; j < i; j++) {
        if (Separation.depth(cubes.get(j), cubes.get(i)) >= 0) {
          expected.add(new Pair(j, i));
        }
      }
    }
    assertThat(BoundsPairs.find(BoundsPairs.boundsOf(cubes), cubes.size()))
        .isNotEmpty()
        .isEqualTo(expected.stream().sorted().toList());
  }
}
