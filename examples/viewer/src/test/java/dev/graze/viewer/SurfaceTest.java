package dev.graze.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.Hits;
import dev.graze.World;
import dev.graze.shape.HeightField;
import dev.graze.shape.Mesh;
import dev.graze.shape.Voxels;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class SurfaceTest {
  private record Triangle(Vector3d a, Vector3d b, Vector3d c) {
    double area() {
      return new Vector3d(b).sub(a).cross(new Vector3d(c).sub(a)).length() / 2;
    }

    Vector3d centre() {
      return new Vector3d(a).add(b).add(c).div(3);
    }
  }

  @Test
  void fullBlocksShowExactlyTheFacesThatMeetAir() {
    var random = new Random(1);
    Voxels voxels = Worlds.voxels(-4, 8, (_, _, _) -> random.nextInt(2));
    int changes = 0;
    for (int i = 0; i < 1000; i++) {
      int x = i % 10 - 5;
      int y = i / 10 % 10 - 5;
      int z = i / 100 - 5;
      int here = voxels.block(x, y, z);
      changes +=
          (here ^ voxels.block(x + 1, y, z))
              + (here ^ voxels.block(x, y + 1, z))
              + (here ^ voxels.block(x, y, z + 1));
    }
    assertThat(area(VoxelFaces.of(voxels, Region.EVERYWHERE))).isEqualTo(changes);
  }

  @Test
  void aSlabCoversOnlyTheFaceBelowIt() {
    Voxels stack = Worlds.voxels(0, 3, (x, y, z) -> x + z > 0 ? 0 : y == 1 ? 2 : 1);
    assertThat(area(VoxelFaces.of(stack, Region.EVERYWHERE))).isEqualTo(5 + 3 + 6);
  }

  @Test
  void aCutThroughSolidBlocksIsClosed() {
    var region = new Region(new Vector3d(5.5), 1);
    assertThat(area(VoxelFaces.of(Worlds.voxels(0, 12, (_, _, _) -> 1), region))).isEqualTo(6 * 9);
  }

  @Test
  void blocksFarApartKeepTheirExactPlaces() {
    World world = Worlds.empty();
    long body = world.addStatic(new Voxels(1, Worlds.PALETTE), new Vector3d());
    world.setBlock(body, -99_999_999, 0, 0, 2);
    world.setBlock(body, 99_999_999, 0, 0, 2);
    var voxels = (Voxels) world.shape(body);
    assertThat(triangles(VoxelFaces.of(voxels, Region.EVERYWHERE)))
        .extracting(triangle -> triangle.a().x)
        .containsOnly(-99_999_999.0, -99_999_998.0, 99_999_999.0, 100_000_000.0);
    for (double radius : new double[] {5, 1e8}) {
      assertThat(area(VoxelFaces.of(voxels, new Region(new Vector3d(1e8, 0, 0), radius))))
          .isEqualTo(4);
    }
  }

  @Test
  void aCutHeightFieldLiesWhereRaysHitIt() {
    var random = new Random(2);
    float[] heights = new float[20 * 30];
    for (int i = 0; i < heights.length; i++) {
      heights[i] = random.nextFloat(3);
    }
    var holes = new BitSet();
    holes.set(10 * 19 + 10);
    HeightField field = new HeightField(heights, 20, 2, 0.5f).withHoles(holes);
    World world = Worlds.empty();
    world.addStatic(field, new Vector3d());
    List<Triangle> cut =
        triangles(List.of(Surface.of(field, new Region(new Vector3d(21, 0, 5.25), 2))));
    assertThat(cut).hasSize(2 * (3 * 9 - 1));
    for (Triangle triangle : cut) {
      Vector3d above = triangle.centre().add(0, 10, 0);
      Hits hits = world.newQuery().rayClosest(above, new Vector3d(0, -1, 0), 20);
      assertThat(hits.distance(0)).isCloseTo(10, within(1e-4));
    }
  }

  @Test
  void aCutMeshKeepsTheScaledTrianglesThatReachTheRegion() {
    float[] vertices = {0, 0, 0, 3, 0, 0, 0, 3, 0, 9, 0, 0, 12, 0, 0, 9, 3, 0};
    Mesh mesh = new Mesh(vertices, new int[] {0, 1, 2, 3, 4, 5}).scaled(-2, 1, 1);
    assertThat(triangles(List.of(Surface.of(mesh, new Region(new Vector3d(-20, 0, 0), 1)))))
        .containsExactly(
            new Triangle(
                new Vector3d(-18, 0, 0), new Vector3d(-24, 0, 0), new Vector3d(-18, 3, 0)));
  }

  private static double area(List<Surface> surfaces) {
    return triangles(surfaces).stream().mapToDouble(Triangle::area).sum();
  }

  private static List<Triangle> triangles(List<Surface> surfaces) {
    List<Triangle> all = new ArrayList<>();
    for (Surface surface : surfaces) {
      for (int at = 0; at < surface.triangles().length; at += 3) {
        all.add(
            new Triangle(corner(surface, at), corner(surface, at + 1), corner(surface, at + 2)));
      }
    }
    return all;
  }

  private static Vector3d corner(Surface surface, int at) {
    return Surface.load(surface.vertices(), surface.triangles()[at], new Vector3d())
        .add(surface.origin())
        .mul(surface.scale());
  }
}
