package dev.graze.testing;

import dev.graze.reference.Vec;
import dev.graze.shape.HeightField;
import dev.graze.shape.Hull;
import dev.graze.shape.Mesh;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Generated meshes and height fields. */
public final class Surfaces {
  private Surfaces() {}

  public static float[] coordinates(List<Vec> points) {
    float[] coordinates = new float[3 * points.size()];
    for (int i = 0; i < points.size(); i++) {
      coordinates[3 * i] = (float) points.get(i).x();
      coordinates[3 * i + 1] = (float) points.get(i).y();
      coordinates[3 * i + 2] = (float) points.get(i).z();
    }
    return coordinates;
  }

  public static Vec vertex(float[] coordinates, int number) {
    int at = 3 * number;
    return new Vec(coordinates[at], coordinates[at + 1], coordinates[at + 2]);
  }

  /** A mesh in which each three corners are a triangle, and no two triangles share a vertex. */
  public static Mesh soup(List<Vec> corners) {
    return new Mesh(coordinates(corners), IntStream.range(0, corners.size()).toArray());
  }

  /** The corners of the triangles that tile a parallelogram, with so many cells along each side. */
  public static List<Vec> tiles(Vec corner, Vec u, Vec v, int cells) {
    List<Vec> corners = new ArrayList<>();
    int[] steps = {0, 0, 1, 1, 1, 0, 0, 0, 0, 1, 1, 1};
    for (int cell = 0; cell < cells * cells; cell++) {
      int row = cell / cells;
      for (int at = 0; at < steps.length; at += 2) {
        double alongU = (cell % cells + steps[at]) / (double) cells;
        double alongV = (row + steps[at + 1]) / (double) cells;
        corners.add(corner.plus(u.times(alongU)).plus(v.times(alongV)));
      }
    }
    return corners;
  }

  /** A square from the origin along +X and +Z, as the corners of its triangles. */
  public static List<Vec> floor(double side, int cells) {
    return tiles(Vec.ZERO, Vec.X.times(side), Vec.Z.times(side), cells);
  }

  /** The same triangles as {@link #soup}, with each vertex stored once. */
  public static Mesh welded(List<Vec> corners) {
    List<Vec> vertices = corners.stream().distinct().toList();
    return new Mesh(coordinates(vertices), corners.stream().mapToInt(vertices::indexOf).toArray());
  }

  /** A level square field at height 0. */
  public static HeightField level(float side, int cells) {
    return new HeightField(
        new float[(cells + 1) * (cells + 1)], cells + 1, side / cells, side / cells);
  }

  public static Hull block(float halfX, float halfY, float halfZ) {
    float[] corners = new float[24];
    float[] half = {halfX, halfY, halfZ};
    for (int at = 0; at < corners.length; at++) {
      corners[at] = (((at / 3) >> (at % 3)) & 1) == 0 ? -half[at % 3] : half[at % 3];
    }
    return new Hull(corners);
  }

  public static Mesh skin(Hull hull) {
    return new Mesh(hull.vertices(), hull.triangles());
  }

  /** A closed, bumpy surface that each ray from the origin crosses once, from 1 to 1.5 away. */
  public static Mesh blob(Draw draw, int vertices) {
    Hull ball =
        new Hull(
            coordinates(IntStream.range(0, vertices).mapToObj(_ -> draw.direction()).toList()));
    float[] points = ball.vertices();
    List<Vec> bumps =
        IntStream.range(0, points.length / 3)
            .mapToObj(i -> vertex(points, i).times(draw.between(1, 1.5)))
            .toList();
    return new Mesh(coordinates(bumps), ball.triangles());
  }
}
