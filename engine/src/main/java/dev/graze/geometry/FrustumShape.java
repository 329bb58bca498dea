package dev.graze.geometry;

/** A frustum's planes and side edges, and how they follow from a camera or from each other. */
final class FrustumShape {
  static final int NEAR = 0;
  static final int LEFT = 1;
  static final int RIGHT = 2;
  static final int BOTTOM = 3;
  static final int TOP = 4;
  static final int FAR = 5;
  static final int PLANES = 6;
  static final int EDGES = 4;

  /** In radians: planes and lines that meet at less than this count as parallel. */
  static final double PARALLEL = 1e-12;

  /** The error of a plane's place, as a share of the coordinates near it. */
  private static final double ROUNDING = 0x1p-47;

  /** The side planes in order around the frustum. Edge i is where the i-th meets the next. */
  private static final int[] SIDES = {LEFT, BOTTOM, RIGHT, TOP};

  final Plane[] planes = new Plane[PLANES];
  final Triple[] corners = new Triple[EDGES];
  final Triple[] directions = new Triple[EDGES];
  final double[] lengths = new double[EDGES];

  private final Triple term = new Triple();
  private final Triple point = new Triple();

  FrustumShape() {
    for (int i = 0; i < PLANES; i++) {
      planes[i] = new Plane();
    }
    for (int i = 0; i < EDGES; i++) {
      corners[i] = new Triple();
      directions[i] = new Triple();
    }
  }

  /** Takes the tangents of half the view's width and height. The camera looks along its -Z. */
  void setCamera(Triple eye, Rotation view, double wide, double high, double near, double far) {
    setPlane(NEAR, eye, view.turn(term.set(0, 0, -1)), -near);
    setPlane(LEFT, eye, view.turn(term.set(1, 0, -wide)), 0);
    setPlane(RIGHT, eye, view.turn(term.set(-1, 0, -wide)), 0);
    setPlane(BOTTOM, eye, view.turn(term.set(0, 1, -high)), 0);
    setPlane(TOP, eye, view.turn(term.set(0, -1, -high)), 0);
    setPlane(FAR, eye, view.turn(term.set(0, 0, 1)), far);
    for (int edge = 0; edge < EDGES; edge++) {
      view.turn(term.set(edge == 0 || edge == 3 ? -wide : wide, edge < 2 ? -high : high, -1));
      corners[edge].set(eye).add(term, near);
      lengths[edge] = (far - near) * term.length();
      directions[edge].set(term).normalise();
    }
  }

  private void setPlane(int index, Triple eye, Triple normal, double eyeDistance) {
    planes[index].d = eyeDistance - planes[index].normal.set(normal).normalise().dot(eye);
  }

  void removeFarPlane() {
    planes[FAR].normal.set(planes[NEAR].normal).scale(-1);
    planes[FAR].d = Double.POSITIVE_INFINITY;
  }

  /** Finds the edges from the planes, and says whether these form a frustum. */
  boolean findEdges() {
    double steadiness = 1;
    for (int edge = 0; edge < EDGES; edge++) {
      steadiness = Math.min(steadiness, findEdge(edge));
    }
    if (!(steadiness > PARALLEL)) {
      return false;
    }
    for (int edge = 0; edge < EDGES; edge++) {
      double slack = ROUNDING * corners[edge].length() / steadiness;
      if (!(lengths[edge] > 0
          && staysInFront(edge, side(edge + 2), slack)
          && staysInFront(edge, side(edge + 3), slack))) {
        return false;
      }
    }
    return true;
  }

  /**
   * Returns the determinant of the three planes at the edge's near corner, by which their errors
   * are divided, or 0 if the edge never reaches the far plane.
   */
  private double findEdge(int edge) {
    Plane near = planes[NEAR];
    Plane a = side(edge);
    Plane b = side(edge + 1);
    Triple direction = directions[edge].setCross(a.normal, b.normal);
    double determinant = direction.dot(near.normal);
    corners[edge]
        .set(direction)
        .scale(near.d)
        .add(term.setCross(b.normal, near.normal), a.d)
        .add(term.setCross(near.normal, a.normal), b.d)
        .divide(-determinant);
    direction.scale(Math.signum(determinant)).normalise();
    Plane far = planes[FAR];
    if (far.d == Double.POSITIVE_INFINITY) {
      lengths[edge] = far.d;
      return Math.abs(determinant);
    }
    double approach = -far.normal.dot(direction);
    lengths[edge] = far.distance(corners[edge]) / approach;
    return approach > PARALLEL && Double.isFinite(lengths[edge]) ? Math.abs(determinant) : 0;
  }

  /**
   * Says whether an edge is in front of a side that it is not on, touching it at one end at most.
   */
  private boolean staysInFront(int edge, Plane side, double slack) {
    double atStart = side.distance(corners[edge]);
    if (lengths[edge] == Double.POSITIVE_INFINITY) {
      double slope = side.normal.dot(directions[edge]);
      return atStart >= -slack && slope >= -PARALLEL && (atStart > 0 || slope > PARALLEL);
    }
    double atEnd = side.distance(point.set(corners[edge]).add(directions[edge], lengths[edge]));
    return atStart >= -slack && atEnd >= -slack - PARALLEL * lengths[edge] && atStart + atEnd > 0;
  }

  private Plane side(int step) {
    return planes[SIDES[step % EDGES]];
  }
}
