package dev.graze.shapes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.Hits;
import dev.graze.World;
import dev.graze.reference.Vec;
import dev.graze.shape.Cone;
import dev.graze.testing.AnyWidth;
import dev.graze.testing.Draw;
import dev.graze.testing.Effort;
import dev.graze.testing.Placed;
import dev.graze.testing.ShapeKind;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The troubles that the geometry cases have with rays and casts, for every kind of shape. */
@AnyWidth
class AwkwardPathsTest {
  private static final int ROUNDS = Effort.rounds(12);
  private static final List<Vec> AXES = List.of(Vec.X, Vec.Y, Vec.Z);

  private final Contract contract = new Contract();
  private final Draw draw = new Draw(1);

  @AfterEach
  void theContractHolds() {
    assertThat(contract.faults()).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void raysAndCastsFromFarAway(ShapeKind kind) {
    for (int round = 0; round < ROUNDS; round++) {
      Placed target = draw.place(kind.draw(draw, 1), Vec.ZERO);
      Vec back = draw.direction().times(draw.magnitude(1e2, 1e5));
      Vec start = draw.inCube(0.4).plus(back);
      contract.about("far " + target).checkRay(target, start, back.times(-1.5));
      Placed mover = draw.place(draw.oneOf(ShapeKind.CONVEX).draw(draw, 0.5), start);
      contract.about("far " + target + mover).checkCast(target, mover, back.times(-1.5));
    }
  }

  /** Such rays lie in faces, run along edges and axes, and start or end on the surface. */
  @ParameterizedTest
  @EnumSource
  void raysBetweenLatticePoints(ShapeKind kind) {
    for (int round = 0; round < 4 * ROUNDS; round++) {
      Placed target = draw.place(kind.draw(draw, () -> (1 + draw.below(2)) / 2.0), Vec.ZERO);
      Vec end = new Vec(draw.below(5) - 2, draw.below(5) - 2, draw.below(5) - 2).times(0.5);
      Vec path =
          draw.oneOf(AXES)
              .plus(draw.oneOf(AXES).times(draw.below(2)))
              .times(draw.oneIn(2) ? 1.5 : -1.5);
      contract
          .about("lattice " + target + end + path)
          .checkRay(
              target,
              target.pointAt(end.minus(path)),
              target.toWorld(path.times(1 + draw.below(2))));
    }
  }

  @ParameterizedTest
  @EnumSource
  void castsOntoHugeShapes(ShapeKind kind) {
    for (int round = 0; round < 8 * ROUNDS; round++) {
      double width = draw.magnitude(1e2, 1e4);
      Placed target = draw.place(kind.draw(draw, width), Vec.ZERO);
      Vec start = draw.direction().times(2 * width);
      Placed mover = draw.place(draw.oneOf(ShapeKind.CONVEX).draw(draw, 1), start);
      contract.about("huge " + target + mover).checkCast(target, mover, start.times(-1.2));
    }
  }

  @Test
  void raysParallelToTheSlantOfACone() {
    for (int round = 0; round < 4 * ROUNDS; round++) {
      var cone = new Cone(draw.half(2), draw.half(2));
      Placed target = draw.place(cone, Vec.ZERO);
      Vec slant = new Vec(cone.radius(), -2 * cone.halfHeight(), 0).times(draw.oneIn(2) ? 2 : -2);
      Vec through = draw.oneIn(3) ? Vec.Y.times(cone.halfHeight()) : draw.inCube(0.5);
      contract
          .about("slant " + target)
          .checkRay(target, target.pointAt(through.minus(slant)), target.toWorld(slant.times(2)));
    }
  }

  @Test
  void aRayFromInsideASolidHitsAtZero() {
    var world = new World();
    for (ShapeKind kind : ShapeKind.CONVEX) {
      for (int round = 0; round < ROUNDS; round++) {
        Placed solid = draw.place(kind.draw(draw, 1), draw.inCube(3));
        Vec inside = solid.position();
        for (Vec axis : AXES) {
          Vec across = solid.solid().farthest(axis).plus(solid.solid().farthest(axis.times(-1)));
          inside = inside.plus(across.times(1.0 / 6));
        }
        long body = Contract.add(world, solid);
        Hits hits =
            world
                .newQuery()
                .rayClosest(inside.toJoml(), solid.toWorld(draw.oneOf(AXES)).toJoml(), 9);
        assertThat(hits.distance(0)).as("%s", solid).isZero();
        world.remove(body);
      }
    }
  }
}
