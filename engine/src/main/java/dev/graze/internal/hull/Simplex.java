package dev.graze.internal.hull;

/** Up to four points, far apart, that span all that a cloud spans. */
final class Simplex {
  /** 0 for a point, 1 for a segment, 2 for a flat cloud and 3 for any other. It is exact. */
  final int dimension;

  /** The first three are the base triangle. Only dimension + 1 of them are set. */
  final int[] corners = new int[4];

  /** The base triangle's normal, not of unit length. */
  final double[] normal = new double[3];

  /** The fourth corner's signed distance from the base, which no other point's exceeds. */
  double height;

  Simplex(Cloud cloud) {
    if (!findSegment(cloud)) {
      dimension = 0;
    } else if (!findBase(cloud)) {
      dimension = 1;
    } else {
      dimension = findApex(cloud) ? 3 : 2;
    }
  }

  /** Takes the two ends of the widest axis, which are also the ends of a collinear cloud. */
  private boolean findSegment(Cloud cloud) {
    double widest = 0;
    for (int axis = 0; axis < 3; axis++) {
      int low = cloud.extreme(axis, -1);
      int high = cloud.extreme(axis, 1);
      if (cloud.offset(low, high, axis) > widest) {
        widest = cloud.offset(low, high, axis);
        corners[0] = low;
        corners[1] = high;
      }
    }
    return widest > 0;
  }

  private boolean findBase(Cloud cloud) {
    double largest = 0;
    for (int point = 0; point < cloud.size; point++) {
      cloud.normal(corners[0], corners[1], point, normal, 0);
      double squaredArea = Cloud.dot(normal, 0, normal, 0);
      if (squaredArea > largest) {
        largest = squaredArea;
        corners[2] = point;
      }
    }
    cloud.normal(corners[0], corners[1], corners[2], normal, 0);
    return largest > 0;
  }

  private boolean findApex(Cloud cloud) {
    double farthest = 0;
    for (int point = 0; point < cloud.size; point++) {
      double candidate = cloud.height(corners, normal, 0, point);
      if (Math.abs(candidate) > Math.abs(farthest)) {
        farthest = candidate;
        corners[3] = point;
      }
    }
    height = farthest / Cloud.length(normal, 0);
    return farthest != 0;
  }
}
