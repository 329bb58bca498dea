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
    double flatness = FLATNESS * (a.size + b.size);
    double inside;
    for (int step = 0; ; step++) {
      int face = shell.nearestFace();
      inside = shell.distance(face);
      shell.normal(face, direction);
      double depth = difference.extend(a, b, direction);
      boolean done = depth - inside <= tolerance;
      if (done || depth < -out.distance) {
        out.distance = -depth;
        out.normal.set(direction);
      }
      if (done
          || step == MAX_STEPS
          || (step > PATIENT_STEPS && -out.distance - inside <= tolerance)
          || !shell.expand(difference.last(), flatness)) {
        break;
      }
    }
    return -out.distance - inside <= tolerance && findWitnesses(tolerance, out);
  }

  /**
   * Finds where the polytope comes nearest the point at which the normal leaves the difference. Of
   * several faces in one plane only one need hold that, and an equally near face may lie opposite.
   */
  private boolean findWitnesses(double tolerance, Gap out) {
    first.setScaled(out.normal, -out.distance);
    difference.moveOrigin(first);
    simplex.clear();
    for (int face = 0; face < shell.size(); face++) {
      if (shell.beyond(face, first) <= tolerance) {
        simplex.tryTriangle(shell.corner(face, 0), shell.corner(face, 1), shell.corner(face, 2));
      }
    }
    if (simplex.size > 0) {
      simplex.writeWitnesses(out);
      out.onB.addScaled(first, -1);
    }
    return simplex.squaredDistance <= tolerance * tolerance;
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
        difference.get(tetrahedron[0], first);
        difference.get(tetrahedron[1], second);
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
    difference.get(tetrahedron[3], second);
    second.setDifference(second, first);
    int flip = second.dot(direction) > 0 ? 1 : 0;
    shell.reset(tetrahedron[flip], tetrahedron[1 - flip], tetrahedron[2], tetrahedron[3]);
    return true;
  }

  /**
   * Leaves a triangle's unscaled normal in {@link #direction}, and its first corner in {@link
   * #first}.
   */
  private void findNormal(int i, int j, int k) {
    difference.get(i, first);
    difference.get(j, second);
    difference.get(k, third);
    second.setDifference(second, first);
    third.setDifference(third, first);
    direction.setCross(second, third);
  }
}
