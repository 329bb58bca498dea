package dev.graze.testing;

import static dev.graze.reference.Hit.readAll;
import static dev.graze.reference.Hit.readBare;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.graze.geometry.Frustum;
import dev.graze.reference.FieldOfViewRule;
import dev.graze.reference.FrustumRule;
import dev.graze.reference.NearestRule;
import dev.graze.reference.OverlapRule;
import dev.graze.reference.SweepRule;
import dev.graze.reference.Vec;
import dev.graze.shape.Box;
import dev.graze.shape.Sphere;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** Every kind of query, with a way to draw one that is likely to find a body near a point. */
public enum QueryKind {
  RAY_CLOSEST,
  RAY_ALL,
  RAY_FROM_FAR_AWAY,
  POINT,
  ALIGNED_BOX,
  SHAPE,
  CONTACTS,
  CAST,
  NEAREST,
  FRUSTUM,
  FIELD_OF_VIEW;

  public static final List<QueryKind> ALL = List.of(values());

  private static final int EVERY_HIT = Integer.MAX_VALUE;

  public Question about(Draw draw, Vec target) {
    Vec near = target.plus(draw.inCube(0.5));
    Vec way = draw.oneIn(4) ? alongAxes(draw) : draw.direction();
    double away = draw.magnitude(0.1, 30);
    Vec from = near.minus(way.times(away));
    double range = draw.oneIn(5) ? Double.POSITIVE_INFINITY : away * draw.between(0.5, 3);
    return switch (this) {
      case RAY_CLOSEST -> closest(from, way.times(draw.magnitude(1e-30, 1e30)), range);
      case RAY_ALL -> all(from, way, range);
      case RAY_FROM_FAR_AWAY -> {
        Vec origin = near.minus(way.times(draw.magnitude(1e3, 1e10)));
        yield draw.oneIn(2)
            ? closest(origin, way, Double.POSITIVE_INFINITY)
            : all(origin, way, Double.POSITIVE_INFINITY);
      }
      case POINT ->
          new Question(
              new OverlapRule(new Placed(new Sphere(0), near, new Quaternionf()).solid(), false),
              EVERY_HIT,
              query -> readBare(query.overlap(near.toJoml())));
      case ALIGNED_BOX -> alignedBox(draw, near);
      case SHAPE -> overlap(subject(draw, near), false);
      case CONTACTS -> overlap(subject(draw, near), true);
      case CAST -> cast(subject(draw, from), way.times(away * draw.between(0.5, 3)));
      case NEAREST -> nearest(from, range, draw.oneOf(List.of(1, 1, 2, 8, 50)));
      case FRUSTUM -> frustum(draw, near, away, range);
      case FIELD_OF_VIEW -> fieldOfView(from, way, draw.magnitude(0.02, Math.PI), range);
    };
  }

  /** A direction with one or two parts that are zero, of either sign. */
  private static Vec alongAxes(Draw draw) {
    List<Vec> ways = List.of(Vec.X, Vec.Y, Vec.Z, Vec.X.minus(Vec.Z), Vec.Y.plus(Vec.Z));
    return draw.oneOf(ways).unit().times(draw.oneIn(2) ? 1 : -1);
  }

  private static Placed subject(Draw draw, Vec position) {
    return draw.place(draw.shape(draw.magnitude(0.05, 6)), position);
  }

  /** Also holds {@code rayAny} to the same answer. */
  public static Question closest(Vec origin, Vec direction, double range) {
    return new Question(
        SweepRule.ray(origin, direction, range),
        1,
        query -> {
          boolean any = query.rayAny(origin.toJoml(), direction.toJoml(), range);
          var hits = readAll(query.rayClosest(origin.toJoml(), direction.toJoml(), range));
          assertEquals(!hits.isEmpty(), any, "rayAny");
          return hits;
        });
  }

  public static Question all(Vec origin, Vec direction, double range) {
    return new Question(
        SweepRule.ray(origin, direction, range),
        EVERY_HIT,
        query -> readAll(query.rayAll(origin.toJoml(), direction.toJoml(), range)));
  }

  /** The corners are multiples of 1/64, so that they are exact however far out they are. */
  private static Question alignedBox(Draw draw, Vec near) {
    Vec centre = new Vec(Math.rint(near.x()), Math.rint(near.y()), Math.rint(near.z()));
    Box box = new Box(draw.below(200) / 64f, draw.below(200) / 64f, draw.below(200) / 64f);
    Vec half = new Vec(box.halfX(), box.halfY(), box.halfZ());
    return new Question(
        new OverlapRule(new Placed(box, centre, new Quaternionf()).solid(), false),
        EVERY_HIT,
        query ->
            readBare(query.overlapBox(centre.minus(half).toJoml(), centre.plus(half).toJoml())));
  }

  public static Question overlap(Placed subject, boolean details) {
    Vector3d position = subject.position().toJoml();
    return new Question(
        new OverlapRule(subject.solid(), details),
        EVERY_HIT,
        query ->
            details
                ? readAll(query.contacts(subject.shape(), position, subject.rotation()))
                : readBare(query.overlap(subject.shape(), position, subject.rotation())));
  }

  public static Question cast(Placed subject, Vec motion) {
    Vector3d position = subject.position().toJoml();
    return new Question(
        new SweepRule(subject.solid(), motion.unit(), motion.length()),
        1,
        query ->
            readAll(query.cast(subject.shape(), position, subject.rotation(), motion.toJoml())));
  }

  public static Question nearest(Vec point, double limit, int k) {
    return new Question(
        new NearestRule(point, limit),
        k,
        query -> readAll(query.nearest(point.toJoml(), limit, k)));
  }

  private static Question frustum(Draw draw, Vec target, double away, double far) {
    Quaternionf rotation = draw.oneIn(4) ? new Quaternionf() : draw.rotation();
    Vec eye = target.plus(Vec.of(rotation.transform(new Vector3d(0, 0, away))));
    double angle = draw.magnitude(0.02, 2.5);
    double aspect = draw.magnitude(0.3, 3);
    double near = draw.oneIn(3) ? 0 : away * draw.between(0, 0.49);
    Frustum frustum = new Frustum().setCamera(eye.toJoml(), rotation, angle, aspect, near, far);
    return new Question(
        new FrustumRule(eye, rotation, angle, aspect, near, far),
        EVERY_HIT,
        query -> readBare(query.inFrustum(frustum)));
  }

  private static Question fieldOfView(Vec eye, Vec facing, double angle, double range) {
    return new Question(
        new FieldOfViewRule(eye, facing, angle, range),
        EVERY_HIT,
        query -> readBare(query.inFieldOfView(eye.toJoml(), facing.toJoml(), angle, range)));
  }
}
