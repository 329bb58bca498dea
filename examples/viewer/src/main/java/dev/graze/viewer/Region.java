package dev.graze.viewer;

import dev.graze.shape.Shape;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The ball of space that a {@link Recording} shows. */
public record Region(Vector3dc centre, double radius) {
  /** All of space. */
  public static final Region EVERYWHERE = new Region(new Vector3d(), Double.POSITIVE_INFINITY);

  /**
   * Creates a region.
   *
   * @throws IllegalArgumentException if the centre is not finite, or the radius not above zero
   */
  public Region {
    if (!centre.isFinite() || !(radius > 0)) {
      throw new IllegalArgumentException("a region needs a finite centre and a radius above 0");
    }
    centre = new Vector3d(centre);
  }

  boolean isEverywhere() {
    return radius == Double.POSITIVE_INFINITY;
  }

  /** Returns this region in the local space of something with the given pose. */
  Region seenFrom(Vector3dc position, Quaterniondc rotation) {
    return isEverywhere()
        ? EVERYWHERE
        : new Region(
            centre.sub(position, new Vector3d()).rotate(rotation.conjugate(new Quaterniond())),
            radius);
  }

  boolean reaches(Vector3dc min, Vector3dc max) {
    return isEverywhere() || new Vector3d(centre).max(min).min(max).distance(centre) <= radius;
  }

  /** Says whether this region, in a shape's local space, reaches the shape's bounds. */
  boolean reaches(Shape shape) {
    var min = new Vector3d();
    var max = new Vector3d();
    shape.localBounds(min, max);
    return reaches(min, max);
  }

  /** Returns the lowest cell that this region spans along an axis, of cells of the given size. */
  int firstCell(int axis, double size) {
    return (int) Math.floor((centre.get(axis) - radius) / size);
  }

  int lastCell(int axis, double size) {
    return (int) Math.floor((centre.get(axis) + radius) / size);
  }
}
