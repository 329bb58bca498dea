package dev.graze.geometry;

import dev.graze.internal.support.Capacity;
import org.joml.Vector3d;

/**
 * A reusable flat polygon in space, to be clipped. A new one is empty. Nothing allocates once its
 * buffers have reached their size.
 *
 * <p>Clipping keeps the winding, and keeps what only touches a plane, so one or two corners may
 * remain. If it cuts a concave polygon into pieces, edges along the plane still join them.
 */
public final class Polygon {
  private double[] corners = new double[0];
  private double[] spare = new double[0];
  private int size;

  /** Creates a polygon with no corners. */
  public Polygon() {}

  /**
   * Copies corners, and returns this.
   *
   * @param corners x, y and z of each, in order around the polygon
   * @param count how many corners to take
   */
  public Polygon set(double[] corners, int count) {
    if (count < 0) {
      throw Faults.count(count);
    }
    Require.coordinates(Name.CORNERS, corners, 3L * count);
    this.corners = Capacity.atLeast(this.corners, 3 * count);
    System.arraycopy(corners, 0, this.corners, 0, 3 * count);
    size = count;
    return this;
  }

  /** Cuts away what is behind a plane, and returns this. */
  public Polygon clip(Plane plane) {
    Require.present(Name.PLANE, plane);
    // At most every second corner is lost, and each leaves two in its place.
    spare = Capacity.atLeast(spare, 3 * (size + size / 2));
    int end = 0;
    for (int at = 0; at < 3 * size; at += 3) {
      int next = (at + 3) % (3 * size);
      double here = side(plane, at);
      double there = side(plane, next);
      if (here >= 0) {
        System.arraycopy(corners, at, spare, end, 3);
        end += 3;
      }
      // Always from the front, so that polygons that share an edge cut it at the same point.
      if (here > 0 && there < 0) {
        end = cut(at, next, here / (here - there), end);
      } else if (here < 0 && there > 0) {
        end = cut(next, at, there / (there - here), end);
      }
    }
    double[] clipped = spare;
    spare = corners;
    corners = clipped;
    size = end / 3;
    return this;
  }

  /** Cuts away what is outside a frustum, and returns this. */
  public Polygon clip(Frustum frustum) {
    for (Plane plane : Require.present(Name.FRUSTUM, frustum).shape().planes) {
      clip(plane);
    }
    return this;
  }

  /** Returns the number of corners. */
  public int size() {
    return size;
  }

  /** Writes a corner, and returns {@code dest}. */
  public Vector3d corner(int index, Vector3d dest) {
    if (index < 0 || index >= size) {
      throw Faults.index(index, size);
    }
    int at = 3 * index;
    return Require.present(Name.DEST, dest).set(corners[at], corners[at + 1], corners[at + 2]);
  }

  /** Returns the area. */
  public double area() {
    return Triple.length(
        Planar.signedArea(corners, size, 3, 1, 2),
        Planar.signedArea(corners, size, 3, 2, 0),
        Planar.signedArea(corners, size, 3, 0, 1));
  }

  private double side(Plane plane, int at) {
    return plane.side(corners[at], corners[at + 1], corners[at + 2]);
  }

  private int cut(int front, int back, double share, int end) {
    for (int axis = 0; axis < 3; axis++) {
      double start = corners[front + axis];
      spare[end + axis] = start + share * (corners[back + axis] - start);
    }
    return end + 3;
  }
}
