package dev.graze.shapes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.ShapePair;
import dev.graze.reference.Vec;
import dev.graze.shape.Hull;
import dev.graze.shape.Mesh;
import dev.graze.testing.Draw;
import dev.graze.testing.Effort;
import dev.graze.testing.Surfaces;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Two fine meshes, whose trees are walked together, against each triangle of one as a flat hull.
 */
class TwoMeshesTest {
  private static final Vector3d ORIGIN = new Vector3d();

  private final Draw draw = new Draw(1);
  private final Mesh first = Surfaces.blob(draw, 140).scaled(1.5f, -1, 0.5f);
  private final Mesh second = Surfaces.blob(draw, 400).scaled(-0.25f, 1, 2);
  private final List<Hull> triangles = trianglesOf(first);
  private final ShapePair pair = new ShapePair();

  private static List<Hull> trianglesOf(Mesh mesh) {
    float[] vertices = mesh.vertices();
    int[] corners = mesh.triangles();
    Vector3d scale = mesh.scale(new Vector3d());
    List<Hull> hulls = new ArrayList<>();
    for (int at = 0; at < corners.length; at += 3) {
      var points = new float[9];
      for (int i = 0; i < 9; i++) {
        points[i] = vertices[3 * corners[at + i / 3] + i % 3] * (float) scale.get(i % 3);
      }
      hulls.add(new Hull(points));
    }
    return hulls;
  }

  private double leastOverTriangles(Quaternionf turn, ToDoubleFunction<ShapePair> measure) {
    return triangles.stream()
        .mapToDouble(one -> measure.applyAsDouble(pair.setA(one, ORIGIN, turn)))
        .min()
        .orElseThrow();
  }

  @Test
  void theyTouchOnceTheNearestTrianglesDo() {
    int touching = 0;
    for (int round = 0; round < Effort.rounds(8); round++) {
      Quaternionf turn = draw.rotation();
      Quaternionf otherTurn = draw.rotation();
      Vector3d at = draw.direction().times(5).toJoml();
      pair.setB(second, at, otherTurn);
      double least = leastOverTriangles(turn, ShapePair::distance);
      assertThat(pair.setA(first, ORIGIN, turn).distance()).isCloseTo(least, within(1e-5));

      Vector3d closer =
          pair.pointOnA(new Vector3d()).sub(pair.pointOnB(new Vector3d())).normalize();
      assertThat(pair.setB(second, at.fma(least - 1e-4, closer), otherTurn).overlaps()).isFalse();
      // A sharp corner may pass another by.
      boolean touches = pair.setB(second, at.fma(2e-4, closer), otherTurn).overlaps();
      assertThat(touches).isEqualTo(leastOverTriangles(turn, two -> two.overlaps() ? 0 : 1) == 0);
      touching += touches ? 1 : 0;
    }
    assertThat(touching).isGreaterThan(3);
  }

  @ParameterizedTest
  @ValueSource(doubles = {5, 1e7})
  void aCastStopsAtTheFirstTriangle(double away) {
    int hits = 0;
    for (int round = 0; round < Effort.rounds(8); round++) {
      Quaternionf turn = draw.rotation();
      Vec way = draw.direction();
      Vector3d motion = way.times(2 * away).toJoml();
      pair.setB(second, way.times(away).plus(draw.inCube(1)).toJoml(), draw.rotation());
      ToDoubleFunction<ShapePair> travel =
          two -> 2 * away * (two.cast(motion) ? two.fraction() : 1);
      double least = leastOverTriangles(turn, travel);
      assertThat(travel.applyAsDouble(pair.setA(first, ORIGIN, turn)))
          .isCloseTo(least, within(1e-3));
      hits += least < 2 * away ? 1 : 0;
    }
    assertThat(hits).isGreaterThan(3);
  }
}
