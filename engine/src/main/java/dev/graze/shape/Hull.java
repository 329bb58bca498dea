package dev.graze.shape;

import dev.graze.internal.hull.Polytope;
import dev.graze.internal.support.Argument;
import dev.graze.internal.support.Checks;
import org.joml.Vector3d;

/** The solid convex hull of some points. They may repeat, or lie in one plane or on one line. */
public final class Hull implements Shape {
  /** The most points that a hull is built from. */
  public static final int MAX_POINTS = 10_000_000;

  private final Polytope polytope;

  /** The corners in the order from which the polytope was built, and so can be built again. */
  private final float[] seed;

  private final Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
  private final Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);

  /**
   * Builds a hull.
   *
   * @param points x, y and z for each of at least one point; the array is not kept
   * @throws IllegalArgumentException if a coordinate is NaN or past {@link Shape#MAX_SIZE}
   */
  public Hull(float[] points) {
    Sizes.checkTriples("points", Checks.present(Argument.POINTS, points).length, MAX_POINTS);
    float[] given = Sizes.copyCoordinates("points", points);
    Polytope first = Polytope.of(given);
    boolean allCorners = first.vertices.length == given.length;
    seed = allCorners ? given : first.vertices;
    polytope = allCorners ? first : Polytope.of(seed);
    float[] vertices = polytope.vertices;
    for (int at = 0; at < vertices.length; at += 3) {
      var vertex = new Vector3d(vertices[at], vertices[at + 1], vertices[at + 2]);
      min.min(vertex);
      max.max(vertex);
    }
  }

  /** Returns a copy of the x, y and z of each corner. Points that are not corners are left out. */
  public float[] vertices() {
    return polytope.vertices.clone();
  }

  /** Returns three vertex numbers for each triangle of the surface, anticlockwise from outside. */
  public int[] triangles() {
    int[] starts = polytope.faceStarts;
    int[] corners = polytope.faceVertices;
    int faces = starts.length - 1;
    int[] triangles = new int[3 * (starts[faces] - 2 * faces)];
    for (int face = 0, size = 0; face < faces; face++) {
      for (int corner = starts[face] + 2; corner < starts[face + 1]; corner++) {
        triangles[size++] = corners[starts[face]];
        triangles[size++] = corners[corner - 1];
        triangles[size++] = corners[corner];
      }
    }
    return triangles;
  }

  /**
   * Returns this hull, stretched along each local axis. A negative factor mirrors it.
   *
   * @throws IllegalArgumentException if a factor is NaN, or takes a corner past {@link
   *     Shape#MAX_SIZE}
   */
  public Hull scaled(float x, float y, float z) {
    float[] points = vertices();
    for (int at = 0; at < points.length; at += 3) {
      points[at] *= x;
      points[at + 1] *= y;
      points[at + 2] *= z;
    }
    return new Hull(Sizes.copyCoordinates("scaled vertices", points));
  }

  @Override
  public double boundingRadius() {
    return Sizes.farthestPoint(polytope.vertices, 1, 1, 1);
  }

  @Override
  public void localBounds(Vector3d min, Vector3d max) {
    min.set(this.min);
    max.set(this.max);
  }

  /**
   * Returns the engine's own view.
   *
   * @hidden
   */
  @SuppressWarnings({"exports", "InvalidBlockTag"})
  public Polytope polytope() {
    return polytope;
  }

  /**
   * Returns a copy of the points that give this very hull, with its corners in the same order.
   *
   * @hidden
   */
  @SuppressWarnings("InvalidBlockTag")
  public float[] seed() {
    return seed.clone();
  }

  @Override
  public String toString() {
    return "Hull[" + polytope.vertices.length / 3 + " vertices]";
  }
}
