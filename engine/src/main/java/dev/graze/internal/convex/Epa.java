package dev.graze.internal.convex;

import dev.graze.internal.support.Vec3;

/**
 * Finds the depth of two overlapping cores by the expanding polytope algorithm (van den Bergen,
 * 2001). It grows a polytope inside their {@link Difference} until the face nearest the origin can
 * move no further out.
 */
final class Epa {
  static final int MAX_STEPS = 160;

  /**
   * After this many steps, as on concentric cylinders, any direction that is good enough will do.
   */
  private static final int PATIENT_STEPS = 40;

  private static final double FLATNESS = 1e-12;

  private final Difference difference;
  private final Simplex simplex;
  private final Shell shell;
  private final int[] tetrahedron = new int[4];
  private final Vec3 direction = new Vec3();
  private final Vec3 first = new Vec3();
  private final Vec3 second = new Vec3();
  private final Vec3 third = new Vec3();

  Epa(Difference difference, Simplex simplex) {
    this.difference = difference;
    this.simplex = simplex;
    shell = new Shell(difference);
  }

  /**
   * Starts from a simplex that holds the origin, and a gap that holds the best direction so far.
   *
   * @param tolerance by how much the depth may exceed the least
   * @return whether the depth and the points are known to be that good
   */
  boolean deepen(Solid a, Solid b, double tolerance, Gap out) {
    simplex.writeWitnesses(out);
    if (!inflate(a, b, tolerance, out)) {
      return true;
    }
    Shell.Face face;
    double inside;
    for (int step = 0; ; step++) {
      face = shell.nearestFace();
      direction.set(face.x, face.y, face.z);
      // The supports need not wait for the root.
      double scale = 1 / direction.length();
      double depth = scale * difference.extend(a, b, direction);
      inside = scale * face.level;
      boolean done = depth - inside <= tolerance;
      if (done || depth < -out.distance) {
        out.distance = -depth;
        out.normal.setScaled(direction, scale);
      }
      if (done
          || step == MAX_STEPS
          || (step > PATIENT_STEPS && -out.distance - inside <= tolerance)
          || !shell.expand(face, difference.last())) {
        break;
      }
    }
    return -out.distance - inside <= tolerance && findWitnesses(face, tolerance, out);
  }

  /**
   * Finds where the polytope comes nearest the point at which the normal leaves the difference. Of
   * several faces in one plane only one need hold that, and an equally near face may lie opposite.
   */
  private boolean findWitnesses(Shell.Face nearest, double tolerance, Gap out) {
    first.setScaled(out.normal, -out.distance);
    difference.moveOrigin(first);
    simplex.clear();
    tryFace(nearest);
    boolean isHeld = simplex.size == 3 && simplex.squaredDistance <= tolerance * tolerance;
    for (int face = 0; !isHeld && face < shell.size(); face++) {
      tryFace(shell.face(face));
    }
    simplex.writeWitnesses(out);
    out.onB.addScaled(first, -1);
    return simplex.squaredDistance <= tolerance * tolerance;
  }

  private void tryFace(Shell.Face face) {
    simplex.tryTriangle(face.first.from, face.second.from, face.third.from);
  }

  /**
   * Makes a tetrahedron of the simplex. If the difference ends where the simplex does in some
   * direction, the origin is on its surface: that is then the answer, and this returns false.
   */
  private boolean inflate(Solid a, Solid b, double tolerance, Gap out) {
    System.arraycopy(simplex.points, 0, tetrahedron, 0, 4);
    for (int size = simplex.size; size < 4; size++) {
      if (size == 1) {
        direction.set(out.normal);
      } else if (size == 2) {
        first.set(difference.point(tetrahedron[0]));
        second.set(difference.point(tetrahedron[1]));
        second.setDifference(second, first);
        second.normalise();
        direction.setPerpendicular(second);
      } else {
        findNormal(tetrahedron[0], tetrahedron[1], tetrahedron[2]);
        direction.normalise();
      }
      double depth = difference.extend(a, b, direction);
      if (depth - simplex.nearest.dot(direction) <= tolerance) {
        if (depth < -out.distance) {
          out.distance = -depth;
          out.normal.set(direction);
        }
        return false;
      }
      tetrahedron[size] = difference.last();
    }
    findNormal(tetrahedron[0], tetrahedron[1], tetrahedron[2]);
    second.set(difference.point(tetrahedron[3]));
    second.setDifference(second, first);
    int flip = second.dot(direction) > 0 ? 1 : 0;
    shell.reset(
        tetrahedron[flip],
        tetrahedron[1 - flip],
        tetrahedron[2],
        tetrahedron[3],
        FLATNESS * (a.size + b.size));
    return true;
  }

  /**
   * Leaves a triangle's unscaled normal in {@link #direction}, and its first corner in {@link
   * #first}.
   */
  private void findNormal(int i, int j, int k) {
    first.set(difference.point(i));
    second.set(difference.point(j));
    third.set(difference.point(k));
    second.setDifference(second, first);
    third.setDifference(third, first);
    direction.setCross(second, third);
  }
}
