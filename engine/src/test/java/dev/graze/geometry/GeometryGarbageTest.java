package dev.graze.geometry;

import static dev.graze.geometry.Samples.v;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.graze.shape.Box;
import dev.graze.testing.AnyWidth;
import java.lang.management.ManagementFactory;
import org.joml.Quaternionf;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

@AnyWidth
class GeometryGarbageTest {
  private final Vector3d a = v(1, 2, 3);
  private final Vector3d b = v(-4, 1, 0);
  private final Vector3d c = v(2, -5, -3);
  private final Vector3d dest = new Vector3d();
  private final Vector2d[] flat = {new Vector2d(1, 1), new Vector2d(2, 3), new Vector2d(4, 7)};
  private final Quaternionf rotation = new Quaternionf(1, 2, 3, 4);
  private final Box shape = new Box(1, 2, 3);
  private final double[] triangle = {9, 0, 0, -9, 9, 0, -9, -9, 0};
  private final double[] numbers = new double[24];
  private final Plane plane = new Plane();
  private final Frustum frustum = new Frustum();
  private final Polygon polygon = new Polygon();
  private final AlignedBox aligned = new AlignedBox();
  private final BoundingSphere sphere = new BoundingSphere();
  private final OrientedBox box = new OrientedBox();

  private void tick() {
    Vectors.isWithinAngle(a, b, 1);
    Vectors.perpendicular(Vectors.project(a, b, dest), dest);
    Triangles.areCoplanar(a, b, c, dest, 0);
    Planar.turn(flat[0], flat[1], flat[2]);
    frustum.setCamera(a, b, c, 1, 1, 0, 9).setCamera(a, rotation, 2, 1, 0, 99);
    frustum.setPlanes(frustum.planes(numbers)).contains(b);
    polygon.set(triangle, 3).clip(plane.setTriangle(a, b, c)).clip(frustum).area();
    box.set(shape, a, rotation).transform(b, rotation, box).bounds(aligned);
    aligned.transform(a, rotation, aligned);
    box.quickReject(box.outerSphere(sphere).transform(a, rotation, sphere));
    box.quickAccept(box);
  }

  /** Too few ticks for C2 to hide an allocation; the least of them ignores a class being loaded. */
  @Test
  void whatAServerCallsEachTickAllocatesNothing() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int i = 0; i < 5; i++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      tick();
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(least).isZero();
  }
}
