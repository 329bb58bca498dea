package dev.graze.geometry;

import dev.graze.internal.support.Limits;
import org.joml.Quaternionfc;
import org.joml.Vector3dc;

/**
 * A reusable view volume: four side planes, a near plane and, unless it is endless, a far plane. It
 * is a closed set. A new one is unset, and reading it throws {@link IllegalStateException}. No
 * method allocates.
 */
public final class Frustum {
  /** The number of elements that {@link #planes} writes. */
  public static final int PLANES_LENGTH = 24;

  /** The number of elements that {@link #edges} writes. */
  public static final int EDGES_LENGTH = 28;

  private static final int PLANE_STRIDE = 4;
  private static final int EDGE_STRIDE = 7;

  private FrustumShape shape = new FrustumShape();

  /** Planes are tried here first, so that a refusal changes nothing. */
  private FrustumShape draft = new FrustumShape();

  private boolean isSet;

  private final Rotation view = new Rotation();
  private final Triple origin = new Triple();
  private final Triple right = new Triple();
  private final Triple upward = new Triple();
  private final Triple back = new Triple();

  /** Creates a frustum that is not yet set. */
  public Frustum() {}

  /** Says whether a camera or planes have been given. */
  public boolean isSet() {
    return isSet;
  }

  /**
   * Becomes what a camera sees, and returns this. The four numbers are those of JOML's {@code
   * perspective}, in its order.
   *
   * @param rotation turns a camera that looks along -Z with +Y up
   * @param fieldOfView the whole vertical angle in radians, above 0 and below π
   * @param aspect width over height
   * @param near the distance to the near plane, which may be 0
   * @param far the distance to the far plane, above {@code near}; may be infinite
   */
  public Frustum setCamera(
      Vector3dc eye,
      Quaternionfc rotation,
      double fieldOfView,
      double aspect,
      double near,
      double far) {
    Require.point(Name.EYE, eye);
    view.set(rotation);
    return setView(eye, fieldOfView, aspect, near, far);
  }

  /**
   * Becomes what a camera that looks in a direction sees, and returns this. The numbers are those
   * of {@link #setCamera(Vector3dc, Quaternionfc, double, double, double, double)}.
   *
   * @param direction of any length but zero
   * @param up roughly the top of the view: any vector that is not parallel to the direction
   */
  public Frustum setCamera(
      Vector3dc eye,
      Vector3dc direction,
      Vector3dc up,
      double fieldOfView,
      double aspect,
      double near,
      double far) {
    Require.point(Name.EYE, eye);
    Require.direction(Name.DIRECTION, direction);
    Require.direction(Name.UP, up);
    back.set(direction).normalise().scale(-1);
    if (right.setCross(upward.set(up).normalise(), back).length() <= Triangles.ROUNDING) {
      throw Faults.upAlongDirection();
    }
    view.setAxes(right.normalise(), upward.setCross(back, right), back);
    return setView(eye, fieldOfView, aspect, near, far);
  }

  private Frustum setView(
      Vector3dc eye, double fieldOfView, double aspect, double near, double far) {
    if (!(fieldOfView > 0 && fieldOfView < Math.PI)) {
      throw Faults.angle(Name.FIELD_OF_VIEW, fieldOfView, false);
    }
    if (!(aspect > 0 && aspect < Limits.MAX_COORDINATE)) {
      throw Faults.openRange(Name.ASPECT, aspect, 0, Limits.MAX_COORDINATE);
    }
    Require.distance(Name.NEAR, near);
    if (!(far > near && (far <= Limits.MAX_COORDINATE || far == Double.POSITIVE_INFINITY))) {
      throw Faults.far(far, near);
    }
    // Math.tan allocates on processors for which the JVM has no routine of its own.
    double high = Math.sin(fieldOfView / 2) / Math.cos(fieldOfView / 2);
    shape.setCamera(origin.set(eye), view, high * aspect, high, near, far);
    isSet = true;
    return this;
  }

  /**
   * Becomes the space in front of six planes, and returns this. The sides may be parallel, as an
   * orthographic camera's are, and may meet on the near plane.
   *
   * @param planes laid out as {@link #planes} writes them, but normals may have any length
   * @throws IllegalArgumentException unless four side edges run from the near plane to the far one,
   *     or for ever, without crossing
   */
  public Frustum setPlanes(double[] planes) {
    if (Require.present(Name.PLANES, planes).length != PLANES_LENGTH) {
      throw Faults.length(Name.PLANES, planes.length, PLANES_LENGTH);
    }
    for (int i = 0; i < FrustumShape.PLANES; i++) {
      Plane plane = draft.planes[i];
      int at = PLANE_STRIDE * i;
      double length = plane.normal.load(planes, at).length();
      plane.normal.normalise();
      plane.d = planes[at + 3] / length;
      if (i == FrustumShape.FAR && planes[at + 3] == Double.POSITIVE_INFINITY) {
        draft.removeFarPlane();
      } else if (!Double.isFinite(length) || !Double.isFinite(plane.d)) {
        throw Faults.plane(at);
      }
    }
    return acceptDraft();
  }

  /**
   * Becomes the space in front of some planes, as {@link #setPlanes(double[])} does, and returns
   * this.
   *
   * @param planes near, left, right, bottom, top and, unless the frustum is endless, far
   */
  public Frustum setPlanes(Plane[] planes) {
    int count = Require.present(Name.PLANES, planes).length;
    if (count != FrustumShape.PLANES && count != FrustumShape.PLANES - 1) {
      throw Faults.length(Name.PLANES, count, FrustumShape.PLANES);
    }
    for (int i = 0; i < count; i++) {
      draft.planes[i].copy(Require.present(Name.PLANES, planes[i]));
    }
    if (count < FrustumShape.PLANES) {
      draft.removeFarPlane();
    }
    return acceptDraft();
  }

  private Frustum acceptDraft() {
    if (!draft.findEdges()) {
      throw Faults.notAFrustum();
    }
    FrustumShape previous = shape;
    shape = draft;
    draft = previous;
    isSet = true;
    return this;
  }

  /**
   * Writes the near, left, right, bottom, top and far planes, and returns {@code dest}. Each is nx,
   * ny, nz and d, with an inward unit normal, so that n·p + d ≥ 0 inside. An endless frustum's far
   * plane has a d of +∞.
   */
  public double[] planes(double[] dest) {
    Plane[] planes = shape().planes;
    Require.length(Name.DEST, dest, PLANES_LENGTH);
    for (int i = 0; i < planes.length; i++) {
      planes[i].normal.store(dest, PLANE_STRIDE * i);
      dest[PLANE_STRIDE * i + 3] = planes[i].d;
    }
    return dest;
  }

  /**
   * Writes the bottom left, bottom right, top right and top left edges, and returns {@code dest}.
   * Each is seven numbers: its corner on the near plane, its unit direction, and its length to the
   * far plane. An endless frustum's lengths are all +∞.
   */
  public double[] edges(double[] dest) {
    FrustumShape current = shape();
    Require.length(Name.DEST, dest, EDGES_LENGTH);
    for (int i = 0; i < FrustumShape.EDGES; i++) {
      current.corners[i].store(dest, EDGE_STRIDE * i);
      current.directions[i].store(dest, EDGE_STRIDE * i + 3);
      dest[EDGE_STRIDE * i + 6] = current.lengths[i];
    }
    return dest;
  }

  /** Says whether a point is inside or, but for rounding, on the surface. */
  public boolean contains(Vector3dc point) {
    Require.point(Name.POINT, point);
    for (Plane plane : shape().planes) {
      if (plane.side(point.x(), point.y(), point.z()) < 0) {
        return false;
      }
    }
    return true;
  }

  FrustumShape shape() {
    if (!isSet) {
      throw Faults.unsetFrustum();
    }
    return shape;
  }
}
