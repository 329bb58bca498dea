package dev.graze.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.internal.hull.CloudKind;
import dev.graze.reference.Vec;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Seeded inputs for the geometry tests. */
final class Samples {
  static final Vec FAR = new Vec(3e7, -3e7, 3e7);

  final SplittableRandom random = new SplittableRandom(5);

  Vec vec() {
    return CloudKind.gaussian(random);
  }

  /** Returns a point near the origin or, as often, far from it. */
  Vec place() {
    return vec().plus(random.nextBoolean() ? FAR : Vec.ZERO);
  }

  /** Returns a rotation that is not normalised. */
  Quaternionf rotation() {
    Vec v = vec();
    return new Quaternionf(v.x(), v.y(), v.z(), random.nextGaussian());
  }

  static Vec turn(Quaternionfc rotation, Vec v) {
    return Vec.of(new Quaterniond(rotation).normalize().transform(v.toJoml()));
  }

  static Vector3d v(double x, double y, double z) {
    return new Vector3d(x, y, z);
  }

  static Vec at(double[] parts, int at) {
    return new Vec(parts[at], parts[at + 1], parts[at + 2]);
  }

  static List<Vec> corners(Vec half) {
    return IntStream.range(0, 8)
        .mapToObj(i -> new Vec(half.x() * sign(i, 0), half.y() * sign(i, 1), half.z() * sign(i, 2)))
        .toList();
  }

  private static int sign(int bits, int bit) {
    return 2 * ((bits >> bit) & 1) - 1;
  }

  static double[] pack(List<Vec> points) {
    return points.stream().flatMapToDouble(p -> DoubleStream.of(p.x(), p.y(), p.z())).toArray();
  }

  static void assertNear(Vector3dc actual, Vec expected, double tolerance) {
    assertThat(Vec.of(actual).minus(expected).length()).isLessThanOrEqualTo(tolerance);
  }
}
