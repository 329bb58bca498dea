package dev.graze;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.graze.reference.Hit;
import dev.graze.reference.Vec;
import dev.graze.shape.Shape;
import dev.graze.testing.AnyWidth;
import dev.graze.testing.CheckedWorld;
import dev.graze.testing.Draw;
import dev.graze.testing.Layout;
import dev.graze.testing.Placed;
import dev.graze.testing.PoseArrays;
import dev.graze.testing.QueryKind;
import java.util.Arrays;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A batch gives the bits that single calls give, with the same settings. */
@AnyWidth
class QueryBatchesTest {
  private static final int BODIES = 1000;

  /** Large before small, so that what an earlier batch left behind would show. */
  private static final int[] COUNTS = {1, 700, 0, 63, 64, 65};

  @AutoClose private final CheckedWorld world = new CheckedWorld();
  private final Query query = world.world().newQuery().where(body -> body % 5 != 0);
  private final Draw draw = new Draw(1);

  @ParameterizedTest
  @EnumSource(names = {"FAR_FROM_THE_ORIGIN", "FAR_OUTLIERS", "LATTICE"})
  void raysEqualSingleRays(Layout layout) {
    world.addAll(layout.bodies(draw, BODIES));
    int found = 0;
    for (int count : COUNTS) {
      List<Placed> origins = layout.bodies(draw, BODIES);
      RayArrays rays =
          new RayArrays(PoseArrays.positions(origins), new double[3 * BODIES], new double[BODIES]);
      Arrays.setAll(rays.directions(), _ -> draw.between(-3, 3));
      Arrays.setAll(rays.ranges(), _ -> draw.oneIn(4) ? Double.POSITIVE_INFINITY : draw.below(9));
      RayHitArrays hits = new RayHitArrays(count + 1);
      Arrays.fill(hits.bodies(), -1);
      Arrays.fill(hits.normals(), -1);
      query.rayClosest(rays, count, hits);
      assertEquals(-1, hits.bodies()[count], "past the count");
      for (int i = 0; i < count; i++) {
        Vec direction =
            Vec.of(new Vector3d(Arrays.copyOfRange(rays.directions(), 3 * i, 3 * i + 3)));
        List<Hit> single =
            QueryKind.closest(origins.get(i).position(), direction, rays.ranges()[i]).ask(query);
        Hit expected =
            single.isEmpty()
                ? new Hit(0, Double.POSITIVE_INFINITY, 0, Vec.ZERO, Vec.ZERO)
                : single.getFirst();
        float[] normals = hits.normals();
        Vec normal = new Vec(normals[3 * i], normals[3 * i + 1], normals[3 * i + 2]);
        assertEquals(
            expected, new Hit(hits.bodies()[i], hits.distances()[i], 0, normal, expected.point()));
        found += single.size();
      }
    }
    assertThat(found).isBetween(100, 850);
  }

  @ParameterizedTest
  @EnumSource(names = {"FAR_FROM_THE_ORIGIN", "FAR_OUTLIERS", "LATTICE"})
  void overlapsEqualSingleOverlaps(Layout layout) {
    world.addAll(layout.bodies(draw, BODIES));
    int found = 0;
    for (int count : COUNTS) {
      for (boolean turned : new boolean[] {true, false}) {
        Shape shape = draw.shape(draw.magnitude(1, 10));
        List<Placed> poses = layout.bodies(draw, BODIES);
        HitLists lists =
            query.overlap(
                shape,
                PoseArrays.positions(poses),
                turned ? PoseArrays.rotations(poses) : null,
                count);
        assertEquals(count, lists.size());
        for (int i = 0; i < count; i++) {
          Placed pose = poses.get(i);
          Hits single =
              query.overlap(
                  shape, pose.position().toJoml(), turned ? pose.rotation() : new Quaternionf());
          assertEquals(
              Hit.bodies(single),
              Arrays.stream(lists.bodies(), lists.start(i), lists.end(i)).boxed().toList());
          found += single.size();
        }
      }
    }
    assertThat(found).isGreaterThan(1000);
  }
}
