package dev.graze.testing;

import dev.graze.reference.PairJudge;
import dev.graze.reference.Separation;
import dev.graze.reference.Solid;
import dev.graze.reference.Vec;
import dev.graze.shape.Box;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import java.util.List;
import org.joml.Quaternionf;

/**
 * Kinds of pair that collision code tends to get wrong. Most pairs are slid apart until they only
 * just touch or only just miss, where an error shows as a wrong answer.
 */
public enum PairFamily {
  ANY_POSE,
  ANY_SCALE,
  UNEQUAL_SIZES,
  FLUSH_FACES,
  NEARLY_FLUSH_FACES,
  NEARLY_PARALLEL_RODS,
  COINCIDENT_CENTRES,
  NEARLY_COINCIDENT_CENTRES,
  FLAT_SHAPES,
  SPHERE_CENTRED_ON_A_SURFACE,
  SMALL_ON_A_HUGE_FLOOR;

  /** Two placed shapes, in either order. */
  public record Couple(Placed a, Placed b) {}

  private static final int BISECTIONS = 40;

  /** A pair near a point. */
  public Couple couple(Draw draw, Vec near) {
    Couple couple = nearOrigin(draw);
    Placed a = couple.a().movedBy(near);
    Placed b = couple.b().movedBy(near);
    return draw.oneIn(2) ? new Couple(a, b) : new Couple(b, a);
  }

  private Couple nearOrigin(Draw draw) {
    return switch (this) {
      case ANY_POSE -> anyPose(draw, draw.shape(1), draw.shape(1));
      case ANY_SCALE -> {
        double width = draw.magnitude(1e-9, Shape.MAX_SIZE);
        yield anyPose(draw, draw.shape(width), draw.shape(width));
      }
      case UNEQUAL_SIZES -> anyPose(draw, draw.shape(1), draw.shape(draw.magnitude(10, 1e5)));
      case FLUSH_FACES -> faceToFace(draw, 0);
      case NEARLY_FLUSH_FACES -> faceToFace(draw, draw.magnitude(1e-7, 0.1));
      case NEARLY_PARALLEL_RODS -> rods(draw);
      case COINCIDENT_CENTRES -> nested(draw, Vec.ZERO);
      case NEARLY_COINCIDENT_CENTRES ->
          nested(draw, draw.direction().times(draw.magnitude(1e-30, 1e-2)));
      case FLAT_SHAPES -> flat(draw);
      case SPHERE_CENTRED_ON_A_SURFACE -> centredOnSurface(draw);
      case SMALL_ON_A_HUGE_FLOOR -> onFloor(draw);
    };
  }

  private static Couple anyPose(Draw draw, Shape a, Shape b) {
    return slide(draw, draw.place(a, Vec.ZERO), draw.place(b, Vec.ZERO), draw.direction());
  }

  private static Couple faceToFace(Draw draw, double tilt) {
    Placed a = draw.place(draw.box(1), Vec.ZERO);
    Quaternionf rotation = new Quaternionf(a.rotation()).mul(draw.tilt(tilt));
    if (draw.oneIn(2)) {
      rotation.rotateY((float) draw.between(0, Math.PI));
    }
    if (draw.oneIn(2)) {
      rotation.mul(draw.quarterTurns());
    }
    Vec aside = draw.oneIn(4) ? Vec.ZERO : a.toWorld(draw.inBox(0.6, 0, 0.6));
    Shape shape = draw.oneIn(3) ? a.shape() : draw.box(1);
    return slide(draw, a, new Placed(shape, aside, rotation), a.toWorld(Vec.Y));
  }

  private static Couple rods(Draw draw) {
    double length = draw.magnitude(5, 500);
    double width = draw.magnitude(0.02, 0.5);
    Placed a = draw.place(rod(draw, length, width), Vec.ZERO);
    Quaternionf rotation =
        new Quaternionf(a.rotation())
            .mul(draw.tilt(draw.magnitude(1e-7, 0.03)))
            .rotateX(draw.oneIn(3) ? 0 : (float) draw.between(0, Math.PI));
    Vec along = a.toWorld(draw.inBox(length / 4, 0, 0));
    Placed b = new Placed(rod(draw, length, width), along, rotation);
    return slide(draw, a, b, a.toWorld(draw.inBox(0, 1, 1).unit()));
  }

  private static Box rod(Draw draw, double length, double width) {
    return new Box(draw.half(length), draw.half(width), draw.half(width));
  }

  private static Couple nested(Draw draw, Vec offset) {
    Placed a = draw.place(draw.shape(1), Vec.ZERO);
    return new Couple(a, draw.oneIn(3) ? a.at(offset) : draw.place(draw.shape(1), offset));
  }

  private static Couple flat(Draw draw) {
    Placed a = draw.place(flatShape(draw), Vec.ZERO);
    Placed b = draw.place(draw.oneIn(2) ? flatShape(draw) : draw.shape(1), Vec.ZERO);
    return draw.oneIn(3)
        ? slide(draw, a, b.turnedTo(a.rotation()), a.toWorld(draw.inBox(1, 0, 1).unit()))
        : slide(draw, a, b, draw.direction());
  }

  /** A plate, a line or a point. */
  private static Shape flatShape(Draw draw) {
    float x = draw.half(1);
    float z = draw.half(1);
    return draw.oneOf(
        List.of(
            new Box(x, 0, z),
            new Box(0, x, z),
            new Box(x, z, 0),
            new Box(x, 0, 0),
            new Box(0, 0, 0),
            new Sphere(0)));
  }

  /** A sphere whose centre is on a box's face, edge or corner, or a hair away from it. */
  private static Couple centredOnSurface(Draw draw) {
    Box box = draw.box(1);
    Placed a = draw.place(box, Vec.ZERO);
    double y = draw.oneIn(2) ? 1 : draw.between(-1, 1);
    double z = draw.oneIn(2) ? -1 : draw.between(-1, 1);
    Vec centre = a.toWorld(new Vec(box.halfX(), y * box.halfY(), z * box.halfZ()));
    Vec hair = draw.oneIn(2) ? Vec.ZERO : draw.inCube(draw.magnitude(1e-9, 1e-3));
    return new Couple(a, draw.place(draw.sphere(1), centre.plus(hair)));
  }

  private static Couple onFloor(Draw draw) {
    float half = (float) draw.magnitude(100, 50_000);
    Placed floor = draw.place(new Box(half, draw.half(2), half), Vec.ZERO);
    Placed body = draw.place(draw.shape(1), floor.toWorld(draw.inBox(half, 0, half)));
    return slide(
        draw, floor, draw.oneIn(2) ? body : body.turnedTo(floor.rotation()), floor.toWorld(Vec.Y));
  }

  /**
   * Moves b away along a direction until the pair is from just over the tolerance to a body's size
   * on one side of touching.
   */
  private static Couple slide(Draw draw, Placed a, Placed b, Vec direction) {
    Solid fixed = a.solid();
    Solid sliding = b.solid();
    double least = 1.5 * new PairJudge(fixed, sliding).touchTolerance() + Double.MIN_NORMAL;
    double size = Math.min(fixed.boundingRadius(), sliding.boundingRadius());
    double margin = draw.oneIn(3) ? least : draw.magnitude(least, least + size);
    double depth = draw.oneIn(3) ? -margin : margin;
    double near = 0;
    double far = 2 * (fixed.boundingRadius() + sliding.boundingRadius());
    for (int step = 0; step < BISECTIONS; step++) {
      double middle = (near + far) / 2;
      Solid moved = sliding.at(b.position().plus(direction.times(middle)));
      if (Separation.depth(fixed, moved) > depth) {
        near = middle;
      } else {
        far = middle;
      }
    }
    return new Couple(a, b.movedBy(direction.times(near)));
  }
}
