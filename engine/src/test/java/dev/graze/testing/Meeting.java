package dev.graze.testing;

import dev.graze.reference.DirectionSearch.Least;
import dev.graze.reference.FigureJudge;
import dev.graze.reference.Vec;
import dev.graze.shape.Shape;
import dev.graze.testing.PairFamily.Couple;
import java.util.List;
import java.util.function.DoubleSupplier;
import org.joml.Quaternionf;

/** Ways in which two shapes of any kinds meet that collision code tends to get wrong. */
public enum Meeting {
  ANY_POSE,
  FAR_FROM_THE_ORIGIN,
  ANY_SCALE,
  UNEQUAL_SIZES,
  /** Sizes and positions are quarters and axes are parallel, so that much is exactly flush. */
  ON_A_LATTICE,
  PARALLEL,
  NEARLY_PARALLEL,
  CONCENTRIC,
  THIN,
  /** Some sizes are zero, which leaves plates, discs, segments and points. */
  DEGENERATE;

  /** Shapes of two kinds, in either order. */
  public Couple couple(Draw draw, ShapeKind one, ShapeKind other) {
    return draw.oneIn(2) ? ordered(draw, one, other) : ordered(draw, other, one);
  }

  private Couple ordered(Draw draw, ShapeKind kindA, ShapeKind kindB) {
    double width = this == ANY_SCALE ? draw.magnitude(1e-6, 1e8) : 1;
    Shape first = kindA.draw(draw, sizes(draw, width));
    Shape second =
        this == CONCENTRIC && kindA == kindB && draw.oneIn(2)
            ? first
            : kindB.draw(draw, sizes(draw, width));
    Vec site = this == FAR_FROM_THE_ORIGIN ? new Vec(3e7, -3e7, 3e7) : Vec.ZERO;
    Placed a = new Placed(first, site, this == ON_A_LATTICE ? new Quaternionf() : draw.rotation());
    Placed b = new Placed(second, site, rotationOfB(draw, a));
    return switch (this) {
      case ON_A_LATTICE ->
          new Couple(a, b.at(new Vec(quarters(draw), quarters(draw), quarters(draw))));
      case CONCENTRIC ->
          new Couple(a, draw.oneIn(2) ? b : b.at(draw.inCube(draw.magnitude(1e-12, 1e-2))));
      default -> nearTouching(draw, a, b);
    };
  }

  private DoubleSupplier sizes(Draw draw, double width) {
    double scale = this == UNEQUAL_SIZES ? draw.magnitude(1e-2, 1e3) : width;
    return switch (this) {
      case ON_A_LATTICE -> () -> (1 + draw.below(3)) / 4.0;
      case THIN -> () -> draw.magnitude(1e-3, 3);
      case DEGENERATE -> () -> draw.oneIn(3) ? 0 : draw.half(1);
      default -> () -> draw.half(scale);
    };
  }

  private static double quarters(Draw draw) {
    return draw.oneIn(3) ? 0 : (draw.below(9) - 4) / 4.0;
  }

  private Quaternionf rotationOfB(Draw draw, Placed a) {
    var parallel = new Quaternionf(a.rotation());
    if (draw.oneIn(2)) {
      parallel.mul(draw.quarterTurns());
    }
    return switch (this) {
      case ON_A_LATTICE, PARALLEL -> parallel;
      case NEARLY_PARALLEL -> parallel.mul(draw.tilt(draw.magnitude(1e-7, 0.1)));
      case CONCENTRIC, DEGENERATE -> draw.oneIn(2) ? parallel : draw.rotation();
      default -> draw.rotation();
    };
  }

  /** Places b anywhere near a, and mostly then slides it until they only just touch or miss. */
  private static Couple nearTouching(Draw draw, Placed a, Placed start) {
    double radiusA = a.shape().boundingRadius();
    double radiusB = start.shape().boundingRadius();
    Vec offset = draw.inCube((radiusA + radiusB) * draw.between(0.1, 0.7));
    Placed b = start.movedBy(draw.oneIn(3) ? a.toWorld(Vec.Y.times(offset.y())) : offset);
    if (draw.oneIn(4)) {
      return new Couple(a, b);
    }
    var judge = new FigureJudge(a.figure(), b.figure());
    double depth =
        draw.oneOf(
            List.of(
                0.0,
                2 * judge.touchTolerance(),
                -2 * judge.touchTolerance(),
                Math.min(radiusA, radiusB) * draw.magnitude(1e-4, 0.5),
                Math.min(radiusA, radiusB) * draw.magnitude(1e-2, 0.5)));
    Least least = judge.deepest();
    return new Couple(a, b.movedBy(least.normal().times(least.depth() - depth)));
  }
}
