package dev.graze.internal.hull;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.reference.Vec;
import dev.graze.testing.AnyWidth;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@AnyWidth
class PolytopeTest {
  private final SplittableRandom random = new SplittableRandom(5);

  @ParameterizedTest
  @EnumSource
  void verticesAreExactlyTheExtremePoints(CloudKind kind) {
    for (int round = 0; round < 12; round++) {
      float[] points = kind.draw(random, 1 + round, round % 3 == 0);
      int shift = ExactPoints.shiftFor(points);
      Set<List<BigInteger>> extreme = new HashSet<>();
      BigInteger[][] all = ExactPoints.of(points, shift);
      for (BigInteger[] point : all) {
        BigInteger[][] others =
            Arrays.stream(all).filter(o -> !Arrays.equals(o, point)).toArray(BigInteger[][]::new);
        if (!ExactPoints.isInHull(point, others)) {
          extreme.add(List.of(point));
        }
      }
      assertThat(Arrays.stream(ExactPoints.of(Polytope.of(points).vertices, shift)).map(List::of))
          .containsExactlyInAnyOrderElementsOf(extreme);
    }
  }

  @ParameterizedTest
  @EnumSource
  void climbingReachesTheSupportOfTheWholeCloud(CloudKind kind) {
    for (int round = 0; round < 6; round++) {
      float[] points = kind.draw(random, 6 << round, round % 2 == 0);
      Polytope hull = Polytope.of(points);
      int shift = ExactPoints.shiftFor(points);
      BigInteger[][] all = ExactPoints.of(points, shift);
      BigInteger[][] vertices = ExactPoints.of(hull.vertices, shift);
      for (int trial = 0; trial < 20; trial++) {
        // Normals of the cloud's own triangles make the ties on which a climb could stall.
        BigInteger[] a = all[random.nextInt(all.length)];
        BigInteger[] edge = ExactPoints.minus(all[random.nextInt(all.length)], a);
        BigInteger[] other = ExactPoints.minus(all[random.nextInt(all.length)], a);
        BigInteger[] direction = trial % 4 == 0 ? edge : ExactPoints.cross(edge, other);
        assertThat(climb(hull, vertices, direction))
            .isEqualTo(
                Arrays.stream(all)
                    .map(point -> ExactPoints.dot(point, direction))
                    .reduce(BigInteger::max)
                    .orElseThrow());
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void facesAreConvexSupportingPolygonsThatCloseTheSurface(CloudKind kind) {
    for (int round = 0; round < 14; round++) {
      checkFaces(Polytope.of(kind.draw(random, 4 << (round / 2), round % 2 == 0)));
    }
  }

  @Test
  void facesStayFlatOnAGentleCurve() {
    for (double depth : new double[] {1e-4, 1e-5, 4e-6}) {
      float[] points = CloudKind.THIN_SLAB.draw(random, 3000, false);
      for (int at = 0; at < points.length; at += 3) {
        points[at + 1] =
            (float) (depth * (points[at] * points[at] + points[at + 2] * points[at + 2]));
      }
      checkFaces(Polytope.of(points));
    }
  }

  @Test
  void aTurnedLatticeHasSixSquares() {
    for (int round = 0; round < 20; round++) {
      Polytope hull = Polytope.of(CloudKind.LATTICE.draw(random, 1500, round > 0));
      assertThat(hull.faceStarts).containsExactly(0, 4, 8, 12, 16, 20, 24);
    }
  }

  @Test
  void aTurnedConeHasOneBaseAndATurnedDiscTwoFaces() {
    for (int round = 0; round < 20; round++) {
      assertThat(Polytope.of(CloudKind.DISC.draw(random, 50, round > 0)).faceCount()).isEqualTo(2);
      Polytope cone = Polytope.of(CloudKind.CONE.draw(random, 100, round > 0));
      assertThat(IntStream.range(0, cone.faceCount()).map(face -> corners(cone, face).size()))
          .filteredOn(size -> size > 10)
          .hasSize(1);
    }
  }

  @Test
  void aPointAndASegmentKeepTheirBitsAndHaveNoFaces() {
    Polytope point = Polytope.of(new float[] {-0f, 1, Float.MIN_VALUE, 0, 1, Float.MIN_VALUE});
    assertThat(Arrays.equals(point.vertices, new float[] {-0f, 1, Float.MIN_VALUE})).isTrue();
    assertThat(point.neighbourStarts).containsExactly(0, 0);
    assertThat(point.faceCount()).isZero();

    float max = Float.MAX_VALUE;
    Polytope segment = Polytope.of(new float[] {0, 0, 0, max, max, 0, -max, -max, 0});
    assertThat(segment.vertices).containsExactly(-max, -max, 0, max, max, 0);
    assertThat(segment.neighbours).containsExactly(1, 0);
    assertThat(segment.vertexFaceStarts).containsExactly(0, 0, 0);
  }

  @Test
  void aSmallCubeFarFromItsOriginKeepsItsFaces() {
    float[] points = CloudKind.LATTICE.draw(random, 1500, false);
    for (int i = 0; i < points.length; i++) {
      points[i] = 3e7f + 2 * points[i];
    }
    assertThat(Polytope.of(points).faceCount()).isEqualTo(6);
  }

  @Test
  void everyPointOfALargeParaboloidIsAVertex() {
    int side = 130;
    float[] points = new float[3 * side * side];
    for (int i = 0; i < side * side; i++) {
      int x = i / side;
      int y = i % side;
      System.arraycopy(new float[] {x, y, x * x + y * y}, 0, points, 3 * i, 3);
    }
    Polytope hull = Polytope.of(points);
    assertThat(IntStream.range(0, hull.vertexCount()).mapToObj(v -> vertex(hull, v)).distinct())
        .hasSize(side * side);
    assertThat(Arrays.equals(Polytope.of(points).faceVertices, hull.faceVertices)).isTrue();
  }

  @Test
  void aDenseCylinderKeepsItsTwoCaps() {
    Polytope hull = Polytope.of(CloudKind.CYLINDER.draw(random, 50_000, false));
    assertThat(IntStream.range(0, hull.faceCount()).mapToDouble(face -> normal(hull, face).y()))
        .filteredOn(y -> Math.abs(y) > 0.5)
        .containsExactlyInAnyOrder(-1.0, 1.0);
  }

  private BigInteger climb(Polytope hull, BigInteger[][] vertices, BigInteger[] direction) {
    int at = random.nextInt(vertices.length);
    for (int from = -1; from != at; ) {
      from = at;
      for (int i = hull.neighbourStarts[from]; i < hull.neighbourStarts[from + 1]; i++) {
        BigInteger[] step = ExactPoints.minus(vertices[hull.neighbours[i]], vertices[at]);
        at = ExactPoints.dot(step, direction).signum() > 0 ? hull.neighbours[i] : at;
      }
    }
    return ExactPoints.dot(vertices[at], direction);
  }

  private void checkFaces(Polytope hull) {
    List<Vec> all = IntStream.range(0, hull.vertexCount()).mapToObj(v -> vertex(hull, v)).toList();
    double reach = all.stream().mapToDouble(Vec::length).max().orElseThrow();
    double tolerance = 1.5e-6 * reach;
    for (int face = 0; face < hull.faceCount(); face++) {
      Vec normal = normal(hull, face);
      List<Vec> corners = corners(hull, face);
      double top = all.stream().mapToDouble(normal::dot).max().orElseThrow();
      double offPlane = 0;
      double dent = 0;
      for (int i = 0; i < corners.size(); i++) {
        Vec from = corners.get(i);
        Vec edge = corners.get((i + 1) % corners.size()).minus(from);
        Vec inward = normal.cross(edge).unit();
        offPlane = Math.max(offPlane, top - normal.dot(from));
        for (Vec corner : corners) {
          dent = Math.max(dent, inward.dot(from.minus(corner)));
        }
      }
      assertThat(corners.size()).isGreaterThanOrEqualTo(3);
      assertThat(Math.abs(normal.length() - 1)).isLessThan(1e-14);
      assertThat(offPlane).isLessThanOrEqualTo(tolerance);
      assertThat(dent).isLessThanOrEqualTo(1e-8 * reach);
    }
    for (int trial = 0; hull.faceCount() > 0 && trial < 20; trial++) {
      Vec inside = Vec.ZERO;
      for (double share : new double[] {0.6, 0.3, 0.1}) {
        inside = inside.plus(all.get(random.nextInt(all.size())).times(share));
      }
      assertThat(missOfFaces(hull, inside, CloudKind.gaussian(random).unit()))
          .isLessThanOrEqualTo(tolerance);
    }
    checkVertexFaces(hull, tolerance);
  }

  /** Returns by how much a line misses the faces through which it could leave the hull. */
  private static double missOfFaces(Polytope hull, Vec point, Vec direction) {
    Vec u = direction.cross(Vec.X).unit();
    Vec v = direction.cross(u);
    double least = Double.POSITIVE_INFINITY;
    for (int face = 0; face < hull.faceCount(); face++) {
      if (normal(hull, face).dot(direction) > 0) {
        List<Vec> corners = corners(hull, face);
        Path2D shadow = new Path2D.Double();
        for (int i = 0; i < corners.size(); i++) {
          Vec a = corners.get(i).minus(point);
          Vec b = corners.get((i + 1) % corners.size()).minus(point);
          Line2D edge = new Line2D.Double(a.dot(u), a.dot(v), b.dot(u), b.dot(v));
          shadow.append(edge, true);
          least = Math.min(least, edge.ptSegDist(0, 0));
        }
        least = shadow.contains(0, 0) ? 0 : least;
      }
    }
    return least;
  }

  private static void checkVertexFaces(Polytope hull, double tolerance) {
    Set<List<Integer>> listed = new HashSet<>();
    double offPlane = 0;
    for (int v = 0; v < hull.vertexCount(); v++) {
      assertThat(hull.vertexFaceStarts[v + 1] > hull.vertexFaceStarts[v])
          .isEqualTo(hull.vertexCount() > 2);
      for (int i = hull.vertexFaceStarts[v]; i < hull.vertexFaceStarts[v + 1]; i++) {
        int face = hull.vertexFaces[i];
        Vec offset = vertex(hull, v).minus(vertex(hull, hull.faceVertices[hull.faceStarts[face]]));
        offPlane = Math.max(offPlane, Math.abs(offset.dot(normal(hull, face))));
        listed.add(List.of(v, face));
      }
    }
    assertThat(offPlane).isLessThanOrEqualTo(tolerance);
    assertThat(listed).hasSize(hull.vertexFaces.length);
    for (int face = 0; face < hull.faceCount(); face++) {
      for (int i = hull.faceStarts[face]; i < hull.faceStarts[face + 1]; i++) {
        assertThat(listed.contains(List.of(hull.faceVertices[i], face))).isTrue();
      }
    }
  }

  private static List<Vec> corners(Polytope hull, int face) {
    List<Vec> corners = new ArrayList<>();
    for (int i = hull.faceStarts[face]; i < hull.faceStarts[face + 1]; i++) {
      corners.add(vertex(hull, hull.faceVertices[i]));
    }
    return corners;
  }

  private static Vec vertex(Polytope hull, int v) {
    return new Vec(hull.vertices[3 * v], hull.vertices[3 * v + 1], hull.vertices[3 * v + 2]);
  }

  private static Vec normal(Polytope hull, int face) {
    double[] normals = hull.faceNormals;
    return new Vec(normals[3 * face], normals[3 * face + 1], normals[3 * face + 2]);
  }
}
