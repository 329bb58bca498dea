package dev.graze.meshfiles;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.triangulate.polygon.PolygonTriangulator;
import org.locationtech.jts.triangulate.tri.Tri;

/** Cuts a polygon into triangles that cover exactly it, and wind as it does. */
final class FaceSplitter {
  /** Clipping ears can take time that grows with the square of this. */
  static final int MAX_CORNERS = 10_000;

  private static final GeometryFactory GEOMETRY = new GeometryFactory();

  private FaceSplitter() {}

  static void split(int[] corners, MeshBuilder mesh) throws IOException {
    List<Tri> ears = corners.length == 3 ? List.of() : ears(flatten(corners, mesh));
    // The library's triangles run clockwise.
    for (Tri ear : ears) {
      mesh.addTriangle(vertex(ear, 2), vertex(ear, 1), vertex(ear, 0));
    }
    if (ears.isEmpty()) {
      for (int i = 2; i < corners.length; i++) {
        mesh.addTriangle(corners[0], corners[i - 1], corners[i]);
      }
    }
  }

  private static int vertex(Tri ear, int corner) {
    return (int) ear.getCoordinate(corner).z;
  }

  /** Returns none if a fan is right, or if the outline crosses itself and so nothing is. */
  private static List<Tri> ears(Coordinate[] ring) {
    for (int i = 2; i < ring.length - 1; i++) {
      if (Orientation.index(ring[0], ring[i - 1], ring[i]) == Orientation.CLOCKWISE) {
        try {
          return new PolygonTriangulator(GEOMETRY.createPolygon(ring)).getTriangles();
        } catch (IllegalStateException _) {
          break;
        }
      }
    }
    return List.of();
  }

  /** Returns the outline as a closed, anticlockwise ring, with each vertex's number as its z. */
  private static Coordinate[] flatten(int[] corners, MeshBuilder mesh) {
    Vector3d first = position(corners[0], mesh);
    var normal = new Vector3d();
    for (int i = 2; i < corners.length; i++) {
      Vector3d edge = position(corners[i - 1], mesh).sub(first);
      normal.add(edge.cross(position(corners[i], mesh).sub(first)));
    }
    int axis = normal.maxComponent();
    int u = (axis + (normal.get(axis) < 0 ? 2 : 1)) % 3;
    int v = 3 - axis - u;
    var ring = new Coordinate[corners.length + 1];
    Arrays.setAll(
        ring,
        i -> {
          int vertex = corners[i % corners.length];
          return new Coordinate(mesh.coordinate(vertex, u), mesh.coordinate(vertex, v), vertex);
        });
    return ring;
  }

  private static Vector3d position(int vertex, MeshBuilder mesh) {
    return new Vector3d(
        mesh.coordinate(vertex, 0), mesh.coordinate(vertex, 1), mesh.coordinate(vertex, 2));
  }
}
