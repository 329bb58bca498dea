package dev.graze.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.shape.Box;
import dev.graze.shape.Cylinder;
import dev.graze.shape.Sphere;
import dev.graze.testing.AnyWidth;
import dev.graze.testing.Draw;
import dev.graze.testing.Placed;
import dev.graze.testing.ShapeKind;
import dev.graze.testing.Surfaces;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The general reference agrees with the closed forms, and its judge sees wrong answers. */
@AnyWidth
class DirectionSearchTest {
  private final Draw draw = new Draw(1);

  @Test
  void agreesWithTheClosedForms() {
    for (int round = 0; round < 100; round++) {
      Solid box = draw.place(draw.box(1), draw.inCube(0.7)).solid();
      Solid other = draw.place(draw.box(1), draw.inCube(0.7)).solid();
      double depth = Math.max(0, Separation.depth(box, other)) - Separation.distance(box, other);
      assertThat(DirectionSearch.between(box, other).depth()).isCloseTo(depth, within(1e-7));
      Solid any = draw.place(ShapeKind.CONVEX.get(round % 5).draw(draw, 2), Vec.ZERO).solid();
      Vec point = draw.inCube(1);
      assertThat(DirectionSearch.between(any, new Ball(point, 0.5)).depth())
          .isCloseTo(0.5 - any.signedDistance(point), within(1e-7));
    }
  }

  @Test
  void theJudgeSeesEachKindOfError() {
    Figure floor = Placed.upright(Surfaces.level(4, 2), 0, 0, 0).figure();
    var judge = new FigureJudge(floor, Placed.upright(new Sphere(0.5f), 1.5, 0.4, 0.5).figure());
    Vec point = new Vec(1.5, -0.05, 0.5);
    assertThat(judge.contactFaults(List.of(new Finding(0, 0, 0.1, Vec.Y, point, null)))).isEmpty();
    assertThat(judge.contactFaults(List.of())).isNotEmpty();
    for (Finding wrong :
        List.of(
            new Finding(7, 0, 0.1, Vec.Y, point, null),
            new Finding(0, 0, 0.101, Vec.Y, point, null),
            new Finding(0, 0, 0.1, Vec.X, point, null),
            new Finding(0, 0, 0.1, Vec.Y, new Vec(Double.NaN, 0, 0), null),
            new Finding(0, 0, 0.1, Vec.Y, point.plus(Vec.Y.times(0.01)), null))) {
      assertThat(judge.contactFaults(List.of(wrong))).as("%s", wrong).isNotEmpty();
    }
  }

  @Test
  void theJudgeSeesACastThatStopsEarlyOrLate() {
    var judge =
        new FigureJudge(
            Placed.upright(new Box(1, 1, 1), 0, 0, 0).figure(),
            Placed.upright(new Cylinder(1, 1), 0, 4, 0).figure());
    Vec motion = Vec.Y.times(-4);
    var hit = new Finding(0, 0, 0, Vec.Y, Vec.Y, null);
    assertThat(judge.castFaults(motion, 0.5, hit)).isEmpty();
    assertThat(judge.castFaults(motion, 0.499, hit)).isNotEmpty();
    assertThat(judge.castFaults(motion, 0.501, hit)).isNotEmpty();
    assertThat(judge.castFaults(motion, 1, null)).isNotEmpty();
  }
}
