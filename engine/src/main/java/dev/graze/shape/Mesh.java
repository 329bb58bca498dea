package dev.graze.shape;

import dev.graze.internal.support.Argument;
import dev.graze.internal.support.Checks;
import dev.graze.internal.surface.TriangleSoup;
import org.joml.Vector3d;

/**
 * Triangles that form a two-sided surface. It is not a solid: a body wholly inside a closed mesh
 * does not touch it. Triangles may have no area, and any number may share an edge. Hits and
 * contacts give a triangle's number as their part.
 */
public final class Mesh implements Shape {
  /** The most triangles, and the most vertices, that a mesh has. */
  public static final int MAX_TRIANGLES = 50_000_000;

  private static final float MIN_SCALE = 1e-5f;

  private final TriangleSoup soup;
  private final float scaleX;
  private final float scaleY;
  private final float scaleZ;

  /**
   * Builds a mesh and its tree. The arrays are not kept.
   *
   * @param vertices x, y and z for each vertex
   * @param triangles three vertex numbers, counted from 0, for each of at least one triangle
   * @throws IllegalArgumentException if a number names no vertex, or a coordinate is NaN or past
   *     {@link Shape#MAX_SIZE}
   */
  public Mesh(float[] vertices, int[] triangles) {
    this(checkedSoup(vertices, triangles), 1, 1, 1);
  }

  private Mesh(TriangleSoup soup, float scaleX, float scaleY, float scaleZ) {
    this.soup = soup;
    this.scaleX = scaleX;
    this.scaleY = scaleY;
    this.scaleZ = scaleZ;
  }

  private static TriangleSoup checkedSoup(float[] vertices, int[] triangles) {
    Sizes.checkTriples(
        "vertices", Checks.present(Argument.VERTICES, vertices).length, MAX_TRIANGLES);
    Sizes.checkTriples(
        "triangles", Checks.present(Argument.TRIANGLES, triangles).length, MAX_TRIANGLES);
    int[] corners = triangles.clone();
    int count = vertices.length / 3;
    for (int i = 0; i < corners.length; i++) {
      if (corners[i] < 0 || corners[i] >= count) {
        throw new IllegalArgumentException(
            "triangles["
                + i
                + "] must be a vertex number from 0 to "
                + (count - 1)
                + ", but is "
                + corners[i]);
      }
    }
    return new TriangleSoup(Sizes.copyCoordinates("vertices", vertices), corners);
  }

  /**
   * Returns this mesh, stretched along each local axis. The two share their triangles and their
   * tree, so this is cheap. A negative factor mirrors the mesh.
   *
   * @throws IllegalArgumentException if a factor is NaN or next to zero, or takes a triangle past
   *     {@link Shape#MAX_SIZE}
   */
  public Mesh scaled(float x, float y, float z) {
    return new Mesh(
        soup,
        checkedScale("x", 0, scaleX * x),
        checkedScale("y", 1, scaleY * y),
        checkedScale("z", 2, scaleZ * z));
  }

  private float checkedScale(String name, int axis, float scale) {
    if (!(Math.abs(scale) >= MIN_SCALE && Math.abs(scale) <= MAX_SIZE)) {
      throw new IllegalArgumentException(
          "the scale in "
              + name
              + " must have a magnitude from "
              + MIN_SCALE
              + " to "
              + MAX_SIZE
              + ", but is "
              + scale);
    }
    Sizes.checkCoordinate(
        "a scaled vertex's " + name, scale * Math.max(-soup.tree.min(axis), soup.tree.max(axis)));
    return scale;
  }

  /**
   * Puts the factors by which {@link #vertices} are stretched in {@code dest}, and returns that.
   */
  public Vector3d scale(Vector3d dest) {
    return dest.set(scaleX, scaleY, scaleZ);
  }

  /** Returns a copy of the vertices as they were given, before any scaling. */
  public float[] vertices() {
    return soup.vertices.clone();
  }

  /** Returns a copy of the triangles' vertex numbers. */
  public int[] triangles() {
    return soup.triangles();
  }

  /** Returns the number of triangles. */
  public int triangleCount() {
    return soup.tree.size();
  }

  @Override
  public double boundingRadius() {
    return Sizes.farthestPoint(soup.vertices, scaleX, scaleY, scaleZ);
  }

  @Override
  public void localBounds(Vector3d min, Vector3d max) {
    scale(min);
    for (int axis = 0; axis < 3; axis++) {
      double low = min.get(axis) * soup.tree.min(axis);
      double high = min.get(axis) * soup.tree.max(axis);
      min.setComponent(axis, Math.min(low, high));
      max.setComponent(axis, Math.max(low, high));
    }
  }

  /**
   * Returns the engine's own view.
   *
   * @hidden
   */
  @SuppressWarnings({"exports", "InvalidBlockTag"})
  public TriangleSoup soup() {
    return soup;
  }

  @Override
  public String toString() {
    return "Mesh[" + triangleCount() + " triangles]";
  }
}
