package dev.graze.shapes;

import static dev.graze.testing.Surfaces.vertex;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.Hits;
import dev.graze.Query;
import dev.graze.World;
import dev.graze.reference.Vec;
import dev.graze.shape.HeightField;
import dev.graze.shape.Mesh;
import dev.graze.testing.Draw;
import dev.graze.testing.Effort;
import dev.graze.testing.Placed;
import dev.graze.testing.Surfaces;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rays do not leak through the seams of meshes and height fields, and name what they hit. */
class SurfaceRaysTest {
  private final Draw draw = new Draw(1);
  private final World world = new World();
  private final Query query = world.newQuery();

  @ParameterizedTest
  @CsvSource({
    "1, 1, 1, 0",
    "-3, 0.01, 7, 0",
    "1, 1, 1, 3e7",
    "1e-4, 1e-4, 1e-4, 0",
    "1e7, 1e7, -1e7, 0"
  })
  void everyRayFromInsideAClosedMeshHitsWhereItAims(float x, float y, float z, double site) {
    Mesh mesh = Surfaces.blob(draw, 500).scaled(x, y, z);
    Placed body = new Placed(mesh, new Vec(site, site, -site), draw.rotation());
    Contract.add(world, body);
    float[] vertices = mesh.vertices();
    int[] corners = mesh.triangles();
    for (int at = 0; at < corners.length; at++) {
      int triangle = at / 3;
      Vec from = vertex(vertices, corners[at]);
      Vec edge = vertex(vertices, corners[3 * triangle + (at + 1) % 3]).minus(from);
      Vec toThird = vertex(vertices, corners[3 * triangle + (at + 2) % 3]).minus(from);
      Vec inside = from.plus(edge.times(0.25)).plus(toThird.times(0.25));
      for (Vec aim : new Vec[] {from, from.plus(edge.times(draw.between(0, 1))), inside}) {
        Vec path = body.toWorld(Vec.of(aim.toJoml().mul(x, y, z)));
        Hits hits =
            query.rayClosest(body.position().toJoml(), path.toJoml(), Double.POSITIVE_INFINITY);
        if (hits.isEmpty()
            || Math.abs(hits.distance(0) - path.length()) > 2e-4 * mesh.boundingRadius()
            || (aim.equals(inside) && hits.part(0) != triangle)) {
          assertThat(hits.isEmpty() ? "a miss" : hits.distance(0) + " on " + hits.part(0))
              .isEqualTo(path.length() + " on " + triangle);
        }
      }
    }
  }

  @Test
  void noRayFallsThroughTheLinesOfAHeightField() {
    for (int round = 0; round < Effort.rounds(6); round++) {
      int columns = 2 + draw.below(20);
      float[] heights = new float[columns * (2 + draw.below(20))];
      for (int i = 0; i < heights.length; i++) {
        heights[i] = (float) draw.between(-0.1, 0.1);
      }
      var field = new HeightField(heights, columns, draw.half(2), draw.half(2));
      Placed body = Placed.upright(field, 0.1, 0.2, 0.3);
      body = round % 2 == 0 ? body : body.turnedTo(draw.rotation());
      long handle = Contract.add(world, body);
      for (int row = 0; row < field.rows(); row++) {
        for (int column = 0; column < columns; column++) {
          for (int step = 0; step < 4; step++) {
            Vec from = sample(field, column, row);
            Vec to = sample(field, column + step % 2, row + step / 2);
            Vec aim = from.plus(to.minus(from).times(draw.between(0, 1)));
            Vec path = draw.inCube(draw.oneIn(2) ? 0 : 1).plus(Vec.Y.times(draw.oneIn(2) ? 4 : -4));
            Hits hits =
                query.rayClosest(
                    body.pointAt(aim.minus(path)).toJoml(), body.toWorld(path).toJoml(), 9);
            assertThat(hits.distance(0)).isCloseTo(path.length(), within(1e-5));
          }
        }
      }
      world.remove(handle);
    }
  }

  private static Vec sample(HeightField field, int column, int row) {
    int x = Math.min(column, field.columns() - 1);
    int z = Math.min(row, field.rows() - 1);
    return new Vec(
        x * (double) field.cellWidth(), field.height(x, z), z * (double) field.cellDepth());
  }
}
