package dev.graze;

import static dev.graze.testing.Refusal.assertNullRefused;
import static dev.graze.testing.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.graze.reference.Body;
import dev.graze.reference.Hit;
import dev.graze.reference.PairJudge;
import dev.graze.reference.Separation;
import dev.graze.reference.Solid;
import dev.graze.reference.SweepRule;
import dev.graze.reference.Vec;
import dev.graze.reference.Witness;
import dev.graze.shape.Box;
import dev.graze.shape.Sphere;
import dev.graze.testing.AnyWidth;
import dev.graze.testing.Draw;
import dev.graze.testing.Effort;
import dev.graze.testing.PairFamily;
import dev.graze.testing.PairFamily.Couple;
import dev.graze.testing.Placed;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Two posed shapes with no world, against the reference. */
@AnyWidth
class ShapePairTest {
  private static final List<Vec> SITES = List.of(Vec.ZERO, new Vec(3e7, -3e7, 3e7));
  private static final Sphere BALL = new Sphere(1);
  private static final Box CUBE = new Box(1, 1, 1);

  private final ShapePair pair = new ShapePair();

  @ParameterizedTest
  @EnumSource
  void hardPairsAreWithinTolerance(PairFamily family) {
    Draw draw = new Draw(family.name().hashCode());
    int touching = 0;
    int met = 0;
    for (int round = 0; round < Effort.rounds(100); round++) {
      Couple couple = family.couple(draw, draw.oneOf(SITES));
      touching += checkAtRest(couple.a(), couple.b()) ? 1 : 0;
      double size = couple.a().solid().boundingRadius() + couple.b().solid().boundingRadius();
      Vec back = draw.direction().times(size * draw.magnitude(0.01, 100) + 1e-9);
      Placed away = couple.a().movedBy(back);
      checkAtRest(away, couple.b());
      met += checkCast(away, couple.b(), back.times(-draw.between(0.8, 2))) ? 1 : 0;
    }
    assertThat(List.of(touching, met)).allMatch(count -> count > 20);
  }

  /** Returns whether they touch. */
  private boolean checkAtRest(Placed placedA, Placed placedB) {
    set(placedA, placedB);
    Solid a = placedA.solid();
    Solid b = placedB.solid();
    PairJudge judge = new PairJudge(a, b);
    boolean overlaps = pair.overlaps();
    assertThat(overlaps).as(judge::toString).isIn(judge.mustTouch(), judge.mayTouch());

    double distance = pair.distance();
    assertThat(distance)
        .as(judge::toString)
        .isCloseTo(Separation.distance(a, b), within(Witness.tolerance(a, b) + 1e-14 * distance));
    if (distance > 0) {
      checkWitnesses(a, b, distance, judge);
    }

    boolean penetrates = pair.penetration();
    assertThat(penetrates).as(judge::toString).isIn(judge.mustTouch(), judge.mayTouch());
    if (penetrates) {
      assertThat(pair.depth())
          .as(judge::toString)
          .isCloseTo(Math.max(0, Separation.depth(a, b)), within(Witness.tolerance(a, b)));
      checkWitnesses(a, b, -pair.depth(), judge);
    }
    return overlaps;
  }

  private void checkWitnesses(Solid a, Solid b, double gap, PairJudge judge) {
    double blur = Witness.blur(a.centre()) + Witness.blur(b.centre());
    Vec onA = Vec.of(pair.pointOnA(new Vector3d()));
    assertThat(Witness.faults(a, b, gap, normal(), onA, blur)).as(judge::toString).isEmpty();
    assertThat(Witness.faults(b, a, gap, normal().times(-1), onB(), blur))
        .as(judge::toString)
        .isEmpty();
  }

  /** Returns whether they meet. */
  private boolean checkCast(Placed a, Placed b, Vec motion) {
    set(a, b);
    SweepRule rule = new SweepRule(a.solid(), motion.unit(), motion.length());
    List<Hit> hits =
        pair.cast(motion.toJoml())
            ? List.of(new Hit(1, pair.fraction() * motion.length(), 0, normal().times(-1), onB()))
            : List.of();
    assertThat(rule.faults(List.of(new Body(1, b.solid(), false, false)), 1, hits))
        .as(rule::toString)
        .isEmpty();
    return !hits.isEmpty();
  }

  @Test
  void aBallBesideACubeHasKnownAnswers() {
    pair.setA(BALL, new Vector3d(-5, 0.5, 0)).setB(CUBE, new Vector3d());
    assertThat(pair.distance()).isEqualTo(3);
    assertThat(pair.pointOnA(new Vector3d())).isEqualTo(new Vector3d(-4, 0.5, 0));
    assertThat(onB()).isEqualTo(new Vec(-1, 0.5, 0));
    assertThat(normal()).isEqualTo(Vec.X);

    assertThat(pair.cast(new Vector3d(2.9, 0, 0))).isFalse();
    assertThat(pair.cast(new Vector3d(3, 0, 0))).isTrue();
    assertThat(pair.cast(new Vector3d(12, 0, 0))).isTrue();
    assertThat(pair.fraction()).isCloseTo(0.25, within(1e-6));

    assertThat(pair.setA(BALL, new Vector3d(-1.75, 0.5, 0)).penetration()).isTrue();
    assertThat(pair.depth()).isEqualTo(0.25);
    assertThat(pair.distance()).isZero();
    assertThat(pair.cast(new Vector3d())).isTrue();
    assertThat(pair.fraction()).isZero();
    assertThat(normal()).isEqualTo(Vec.X);
  }

  @Test
  void detailsThatDoNotExistAreRefused() {
    assertThatIllegalStateException().isThrownBy(pair::overlaps).withMessageContaining("setA");
    pair.setA(BALL, new Vector3d()).setB(BALL, new Vector3d(5, 0, 0));
    assertThat(pair.penetration()).isFalse();
    assertThatIllegalStateException().isThrownBy(pair::depth);
    assertThat(pair.distance()).isEqualTo(3);
    pair.setB(CUBE, new Vector3d());
    assertThatIllegalStateException().isThrownBy(this::normal);
  }

  @Test
  void badInputChangesNothing() {
    pair.setA(BALL, new Vector3d()).setB(BALL, new Vector3d(5, 0, 0));
    Vector3d nan = new Vector3d(0, Double.NaN, 0);
    assertRefused("position", () -> pair.setA(CUBE, nan));
    assertRefused("rotation", () -> pair.setB(CUBE, new Vector3d(), new Quaternionf(0, 0, 0, 0)));
    assertNullRefused("shape", () -> pair.setB(null, new Vector3d()));
    assertRefused("motion", () -> pair.cast(nan));
    assertThat(pair.distance()).isEqualTo(3);
  }

  private void set(Placed a, Placed b) {
    pair.setA(a.shape(), a.position().toJoml(), a.rotation());
    pair.setB(b.shape(), b.position().toJoml(), b.rotation());
  }

  private Vec normal() {
    return Vec.of(new Vector3d(pair.normal(new Vector3f())));
  }

  private Vec onB() {
    return Vec.of(pair.pointOnB(new Vector3d()));
  }
}
