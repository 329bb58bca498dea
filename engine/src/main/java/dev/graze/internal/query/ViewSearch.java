package dev.graze.internal.query;

import dev.graze.geometry.Frustum;
import dev.graze.geometry.Vectors;
import dev.graze.internal.convex.Solid;
import dev.graze.internal.store.BodyTable;
import dev.graze.internal.store.Kind;
import dev.graze.internal.support.Vec3;
import dev.graze.internal.tree.Probe;

/** Lists the bodies in a frustum, or in a field of view. */
public final class ViewSearch {
  private static final int PLANE = 4;

  /** An edge's doubles: its start, its direction and its length. */
  private static final int EDGE = 7;

  private final Searcher searcher;

  private final HitList hits;
  private final BodyWalk walk;
  private final double[] planes;
  private final double[] edges = new double[Frustum.EDGES_LENGTH];
  private final Vec3 centre = new Vec3();
  private final Vec3 reach = new Vec3();
  private final Vec3 right = new Vec3();
  private final Vec3 up = new Vec3();

  public ViewSearch(Searcher searcher) {
    this.searcher = searcher;

    hits = searcher.hits;
    walk = searcher.walk;
    planes = walk.probe.planes;
  }

  /** Lists the bodies of which any point is in a frustum. */
  public void inFrustum(Frustum frustum) {
    frustum.planes(planes);
    frustum.edges(edges);
    int count = gather(Probe.PLANES, 0);
    for (int i = 0; i < count; i++) {
      int index = walk.found()[i];
      locate(index);
      hits.addIf(index, isSurelyInside(index) || touchesFrustum(index));
    }
    end();
  }

  /**
   * Lists the bodies whose centres are within a range of the origin and an angle of the direction.
   */
  public void inFieldOfView(double angle, double range) {
    Vec3 eye = searcher.origin;
    Vec3 facing = searcher.direction;
    double cosine = Math.cos(angle);
    double sine = Math.sin(angle);
    double limit = Math.min(range, Probe.FAR);
    int count;
    // A narrow cone is a small part of its ball, and fits a pyramid better.
    if (cosine > 0.5) {
      surroundCone(eye, facing, cosine, sine, limit);
      count = gather(Probe.PLANES, 0);
    } else {
      walk.probe.centre.set(eye);
      walk.probe.half.set(0, 0, 0);
      count = gather(Probe.NEAR, limit);
    }
    for (int i = 0; i < count; i++) {
      int index = walk.found()[i];
      locate(index);
      centre.setDifference(centre, eye);
      hits.addIf(
          index,
          centre.length() <= limit
              && Vectors.isWithinAngle(
                  facing.x, facing.y, facing.z, centre.x, centre.y, centre.z, cosine, sine));
    }
    end();
  }

  private int gather(int mode, double bound) {
    hits.clear(false, 0);
    walk.probe.mode = mode;
    walk.probe.bound = bound;
    return walk.gather();
  }

  private void end() {
    hits.sortByBody();
    hits.finish();
  }

  private void locate(int index) {
    BodyTable bodies = searcher.bodies;
    centre.set(bodies.centre(index, 0), bodies.centre(index, 1), bodies.centre(index, 2));
    reach.load(bodies.reaches, 3 * index);
  }

  /** A primitive holds its centre. Any other shape may be anywhere in its bounds, or all holes. */
  private boolean isSurelyInside(int index) {
    int kind = searcher.bodies.kinds[index];
    boolean inside = kind <= Kind.MESH;
    for (int at = 0; at < planes.length; at += PLANE) {
      inside &= height(at) >= (Kind.isPrimitive(kind) ? 0 : reachAlong(at));
    }
    return inside;
  }

  /** Cuts the frustum off just past the body, which makes an endless one a solid like any other. */
  private boolean touchesFrustum(int index) {
    double depth = Math.max(0, height(0) + reachAlong(0));
    boolean cut = true;
    for (int at = 0; at < edges.length; at += EDGE) {
      cut &= lengthToDepth(at, depth) <= edges[at + 6];
    }
    Solid frustum = searcher.subject;
    searcher.origin.set(centre);
    for (int at = 0, corner = 0; at < edges.length; at += EDGE, corner += 6) {
      double length = cut ? lengthToDepth(at, depth) : edges[at + 6];
      right.load(edges, at);
      right.setDifference(right, centre);
      right.store(frustum.corners, corner);
      right.addScaled(edgeDirection(at), length);
      right.store(frustum.corners, corner + 3);
    }
    frustum.setFrustum();
    return searcher.touches(index);
  }

  private Vec3 edgeDirection(int edge) {
    up.load(edges, edge + 3);
    return up;
  }

  private double lengthToDepth(int edge, double depth) {
    return depth / edgeDirection(edge).dot(planes, 0);
  }

  private double height(int plane) {
    return centre.dot(planes, plane) + planes[plane + 3];
  }

  private double reachAlong(int plane) {
    return Math.abs(planes[plane]) * reach.x
        + Math.abs(planes[plane + 1]) * reach.y
        + Math.abs(planes[plane + 2]) * reach.z;
  }

  private void surroundCone(Vec3 eye, Vec3 facing, double cosine, double sine, double range) {
    right.setPerpendicular(facing);
    up.setCross(facing, right);
    for (int side = 0; side < 4; side++) {
      centre.setScaled(side < 2 ? right : up, side % 2 == 0 ? cosine : -cosine);
      centre.addScaled(facing, sine);
      setPlane(side, centre, eye, 0);
    }
    setPlane(4, facing, eye, 0);
    centre.setScaled(facing, -1);
    setPlane(5, centre, eye, range);
  }

  private void setPlane(int plane, Vec3 normal, Vec3 eye, double offset) {
    normal.store(planes, PLANE * plane);
    planes[PLANE * plane + 3] = offset - normal.dot(eye) + 1e-15 * eye.taxicabLength();
  }
}
