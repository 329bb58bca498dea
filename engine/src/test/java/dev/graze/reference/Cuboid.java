package dev.graze.reference;

import java.util.ArrayList;
import java.util.List;

/** A box with unit axes u, v and w, and the half extents along them. */
record Cuboid(Vec centre, Vec u, Vec v, Vec w, Vec half) implements Solid {
  record Edge(Vec middle, Vec toEnd) {}

  List<Vec> axes() {
    return List.of(u, v, w);
  }

  List<Edge> edges() {
    List<Vec> arms = List.of(u.times(half.x()), v.times(half.y()), w.times(half.z()));
    List<Edge> edges = new ArrayList<>();
    for (int along = 0; along < 3; along++) {
      Vec side = arms.get((along + 1) % 3);
      Vec up = arms.get((along + 2) % 3);
      for (Vec offset : List.of(side.plus(up), side.minus(up))) {
        edges.add(new Edge(centre.plus(offset), arms.get(along)));
        edges.add(new Edge(centre.minus(offset), arms.get(along)));
      }
    }
    return edges;
  }

  @Override
  public double boundingRadius() {
    return half.length();
  }

  @Override
  public Cuboid at(Vec centre) {
    return new Cuboid(centre, u, v, w, half);
  }

  @Override
  public double reach(Vec direction) {
    return folded(direction).dot(half);
  }

  @Override
  public Vec farthest(Vec direction) {
    return u.times(Math.copySign(half.x(), direction.dot(u)))
        .plus(v.times(Math.copySign(half.y(), direction.dot(v))))
        .plus(w.times(Math.copySign(half.z(), direction.dot(w))));
  }

  @Override
  public double signedDistance(Vec point) {
    Vec past = folded(point.minus(centre)).minus(half);
    double furthest = Math.max(past.x(), Math.max(past.y(), past.z()));
    if (furthest <= 0) {
      return furthest;
    }
    return new Vec(Math.max(past.x(), 0), Math.max(past.y(), 0), Math.max(past.z(), 0)).length();
  }

  /** An offset in the box's own axes, mirrored into the positive octant. */
  private Vec folded(Vec offset) {
    return new Vec(Math.abs(offset.dot(u)), Math.abs(offset.dot(v)), Math.abs(offset.dot(w)));
  }
}
