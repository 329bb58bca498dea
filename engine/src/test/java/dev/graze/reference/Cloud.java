package dev.graze.reference;

import java.util.List;

/** The convex hull of some points, which are relative to the centre. */
record Cloud(Vec centre, List<Vec> points) implements Solid {
  @Override
  public double boundingRadius() {
    double radius = 0;
    for (Vec point : points) {
      radius = Math.max(radius, point.length());
    }
    return radius;
  }

  @Override
  public Cloud at(Vec centre) {
    return new Cloud(centre, points);
  }

  @Override
  public Vec farthest(Vec direction) {
    Vec best = points.getFirst();
    for (Vec point : points) {
      best = point.dot(direction) > best.dot(direction) ? point : best;
    }
    return best;
  }
}
