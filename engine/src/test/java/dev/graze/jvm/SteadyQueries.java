package dev.graze.jvm;

import dev.graze.Filter;
import dev.graze.Hits;
import dev.graze.Query;
import dev.graze.RayArrays;
import dev.graze.RayHitArrays;
import dev.graze.WorldOptions;
import dev.graze.geometry.Frustum;
import dev.graze.shape.Shape;
import dev.graze.testing.Draw;
import dev.graze.testing.Placed;
import dev.graze.testing.PoseArrays;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Queries of a {@link SteadyWorld} from a cycle of poses. Each step returns its number of hits. */
final class SteadyQueries {
  /** Enough for a batch to be sorted. */
  private static final int POSES = 70;

  private final SteadyWorld steady;
  private final Query query;
  private final List<Placed> subjects;
  private final float[] rotations;
  private final RayArrays rays;
  private final RayHitArrays rayHits = new RayHitArrays(POSES);
  private final Frustum frustum = new Frustum();
  private final Vector3d position = new Vector3d();
  private final Vector3d direction = new Vector3d();
  private final Vector3d point = new Vector3d();
  private final Vector3f normal = new Vector3f();

  SteadyQueries(WorldOptions options, List<Placed> bodies) {
    steady = new SteadyWorld(options, bodies);
    query = steady.world.newQuery();
    Draw draw = new Draw(3);
    subjects =
        Stream.generate(() -> draw.place(draw.shape(2), draw.oneOf(bodies).position()))
            .map(subject -> subject.movedBy(draw.inCube(1)))
            .limit(POSES)
            .toList();
    rotations = PoseArrays.rotations(subjects);
    double[] directions = new double[3 * POSES];
    Arrays.setAll(directions, _ -> draw.between(-5, 5));
    rays = new RayArrays(PoseArrays.positions(subjects), directions, new double[POSES]);
    Arrays.fill(rays.ranges(), 20);
  }

  int askEverything(int step) {
    Placed subject = aim(step);
    Shape shape = subject.shape();
    Quaternionfc rotation = subject.rotation();
    if (step % 3 == 0) {
      query.reset();
    } else {
      query
          .filter(Filter.DEFAULT)
          .ignore(rayHits.bodies()[0])
          .where(body -> Long.hashCode(body) % 7 != 0);
    }
    query.rayClosest(rays, POSES, rayHits);
    return (query.rayAny(position, direction, 20) ? 1 : 0)
        + read(query.rayClosest(position, direction, 20))
        + read(query.rayAll(position, direction, Double.POSITIVE_INFINITY))
        + read(query.contacts(shape, position, rotation))
        + read(query.cast(shape, position, rotation, direction))
        + read(query.nearest(position, 10))
        + read(query.nearest(position, Double.POSITIVE_INFINITY, 20))
        + query.overlap(position).size()
        + query.overlap(shape, position, rotation).size()
        + query.overlapBox(position, position.add(5, 5, 5, point)).size()
        + query.inFrustum(frustum.setCamera(position, rotation, 1, 1.5, 0.1, 8)).size()
        + query.inFieldOfView(position, direction, 0.5 + step % 2, 6).size()
        + query.overlap(subjects.getFirst().shape(), rays.origins(), rotations, POSES).end(0);
  }

  /** Half of the moves are short, and half cross the world. */
  int moveAndAsk(int step) {
    int size = steady.world.size();
    int hits = 0;
    for (int move = 100 * step; move < 100 * (step + 1); move++) {
      int body = move % size;
      steady.teleport(body, move % 2 == 0 ? body : (body + 1 + 997 * (move / size)) % size, step);
      aim(move);
      hits += read(query.rayClosest(position, direction, 20));
    }
    return hits;
  }

  int tickAndAsk(int step) {
    var _ = step % 8 == 7 ? steady.replaceSome(step) : steady.moveInBulk(step);
    return askEverything(step);
  }

  private Placed aim(int step) {
    int at = 3 * (step % POSES);
    position.set(rays.origins()[at], rays.origins()[at + 1], rays.origins()[at + 2]);
    direction.set(rays.directions()[at], rays.directions()[at + 1], rays.directions()[at + 2]);
    return subjects.get(step % POSES);
  }

  private int read(Hits hits) {
    for (int i = 0; i < hits.size(); i++) {
      steady.sink += (double) (hits.body(i) ^ hits.userData(i)) + hits.part(i) + hits.depth(i);
      steady.sink += hits.fraction(i) + hits.point(i, point).x + hits.normal(i, normal).x;
    }
    return hits.size();
  }
}
