package dev.graze.internal.hull;

import dev.graze.internal.support.Vec3;
import java.util.Arrays;
import org.agrona.collections.IntArrayList;

/**
 * The convex hull of a point cloud. Its vertices and edges are exact; its faces forgive the
 * rounding of floats. Nobody may write to its arrays.
 *
 * <p>Lists are packed: vertex v's neighbours run from {@code neighbourStarts[v]} to below {@code
 * neighbourStarts[v + 1]}, and likewise for the others.
 */
public final class Polytope {
  /** The x, y and z of each extreme point, with the bits that were given. */
  public final float[] vertices;

  /** The mean of the vertices, which is well inside if anything is. */
  public final Vec3 inner = new Vec3();

  public final int[] neighbourStarts;

  /**
   * The other end of each edge. Climbing along these reaches the support vertex if heights are
   * compared in doubles: in floats, vertices that are close or nearly level tie and stop the climb.
   */
  public final int[] neighbours;

  /** A flat hull has two faces, and a segment or a point none. */
  public final int[] faceStarts;

  /**
   * Each face's corners, a convex polygon that is counter-clockwise from outside. A vertex that
   * only rounding lifts out of a face or an edge is not among them. Where the surface bends by no
   * more than rounding, neighbouring faces may overlap.
   */
  public final int[] faceVertices;

  /** The x, y and z of each face's outward unit normal. */
  public final double[] faceNormals;

  public final int[] vertexFaceStarts;

  /** The faces on which each vertex lies, as a corner or not. */
  public final int[] vertexFaces;

  private Polytope(float[] vertices, Links edges, Faces faces) {
    this.vertices = vertices;
    for (int at = 0; at < vertices.length; at += 3) {
      inner.set(inner.x + vertices[at], inner.y + vertices[at + 1], inner.z + vertices[at + 2]);
    }
    inner.scale(3.0 / vertices.length);
    neighbourStarts = edges.starts();
    neighbours = edges.targets();
    faceStarts = faces.starts.toIntArray();
    faceVertices = faces.corners.toIntArray();
    faceNormals = faces.normals();
    vertexFaceStarts = faces.ofVertices.starts();
    vertexFaces = faces.ofVertices.targets();
  }

  /**
   * Builds a hull.
   *
   * @param points x, y and z of each; finite, and at least one point
   */
  public static Polytope of(float[] points) {
    Cloud cloud = CurveOrder.of(new Cloud(points));
    Simplex simplex = new Simplex(cloud);
    return switch (simplex.dimension) {
      case 3 -> solid(cloud, simplex);
      case 2 -> ring(cloud.select(flatCorners(cloud, simplex.normal)));
      default -> ring(cloud.select(Arrays.copyOf(simplex.corners, simplex.dimension + 1)));
    };
  }

  public int vertexCount() {
    return vertices.length / 3;
  }

  public int faceCount() {
    return faceStarts.length - 1;
  }

  /** Drops the axis nearest to the normal, which unlike a projection is exact. */
  private static int[] flatCorners(Cloud cloud, double[] normal) {
    int dropped = Math.abs(normal[0]) > Math.abs(normal[1]) ? 0 : 1;
    dropped = Math.abs(normal[dropped]) > Math.abs(normal[2]) ? dropped : 2;
    double[] flat = new double[2 * cloud.size];
    for (int point = 0; point < cloud.size; point++) {
      flat[2 * point] = cloud.coordinate(point, (dropped + 1) % 3);
      flat[2 * point + 1] = cloud.coordinate(point, (dropped + 2) % 3);
    }
    return PlanarHull.of(flat);
  }

  /** Makes a point, a segment or a polygon from its corners in order. */
  private static Polytope ring(float[] corners) {
    Cloud vertices = new Cloud(corners);
    Links edges = new Links(vertices.size);
    int edgeCount = vertices.size < 3 ? vertices.size - 1 : vertices.size;
    for (int from = 0; from < edgeCount; from++) {
      edges.add(from, (from + 1) % vertices.size);
      edges.add((from + 1) % vertices.size, from);
    }
    Faces faces = new Faces(vertices);
    if (vertices.size >= 3) {
      faces.addBothSides(new Simplex(vertices));
    }
    return new Polytope(corners, edges, faces);
  }

  private static Polytope solid(Cloud cloud, Simplex simplex) {
    Quickhull hull = new Quickhull(cloud, simplex);
    boolean[] creased = new boolean[3 * hull.size];
    int[] creases = new int[cloud.size];
    for (int edge = 0; edge < creased.length; edge++) {
      creased[edge] = hull.twins[edge] < edge ? creased[hull.twins[edge]] : !hull.isFlat(edge);
      creases[hull.corners[edge]] += creased[edge] ? 1 : 0;
    }
    IntArrayList extreme = new IntArrayList();
    int[] vertexOfPoint = new int[cloud.size];
    for (int point = 0; point < cloud.size; point++) {
      if (creases[point] >= 3) {
        vertexOfPoint[point] = extreme.size();
        extreme.addInt(point);
      }
    }
    float[] corners = cloud.select(extreme.toIntArray());
    // By Euler's formula there are more triangles only if later points left an earlier one inside
    // a face or an edge. A hull of the extreme points alone cannot have that fault.
    if (hull.size > 2 * extreme.size() - 4) {
      return of(corners);
    }
    for (int edge = 0; edge < creased.length; edge++) {
      hull.corners[edge] = vertexOfPoint[hull.corners[edge]];
    }
    Links edges = new Links(extreme.size());
    for (int edge = 0; edge < creased.length; edge++) {
      if (creased[edge]) {
        edges.add(hull.corners[edge], hull.corners[Quickhull.next(edge)]);
      }
    }
    Cloud vertices = new Cloud(corners);
    Faces faces = new Faces(vertices);
    if (Math.abs(simplex.height) <= faces.tolerance) {
      faces.addBothSides(new Simplex(vertices));
    } else {
      new FaceMerger(vertices, hull, faces).addFaces();
    }
    return new Polytope(corners, edges, faces);
  }
}
