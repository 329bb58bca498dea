package dev.graze.internal.hull;

import dev.graze.reference.Vec;
import java.util.SplittableRandom;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Point clouds of the kinds that break hull builders. */
public enum CloudKind {
  GAUSSIAN,
  SPHERE,
  LATTICE,
  CUBE_SURFACE,
  CYLINDER,
  CONE,
  DISC,
  SLANTED_GRID,
  LINE,
  THIN_SLAB,
  CLUSTERS,
  MIXED_EXPONENTS;

  /** Draws a cloud. Turning it rounds the points, so what was flat is only nearly so. */
  public float[] draw(SplittableRandom random, int count, boolean turned) {
    Vec axis = gaussian(random).unit();
    Quaterniond turn =
        new Quaterniond()
            .rotationAxis(turned ? random.nextDouble(6) : 0, axis.x(), axis.y(), axis.z());
    float[] points = new float[3 * count];
    for (int i = 0; i < count; i++) {
      Vector3d point = turned ? turn.transform(point(random).toJoml()) : point(random).toJoml();
      for (int k = 0; k < 3; k++) {
        points[3 * i + k] = (float) point.get(k);
      }
    }
    return points;
  }

  public static Vec gaussian(SplittableRandom random) {
    return new Vec(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
  }

  private Vec point(SplittableRandom random) {
    double angle = random.nextDouble(2 * Math.PI);
    Vec rim = new Vec(Math.cos(angle), 0, Math.sin(angle));
    Vec site = new Vec(random.nextInt(-2, 3), random.nextInt(-2, 3), random.nextInt(-2, 3));
    double u = random.nextDouble(-1, 1);
    double v = random.nextDouble(-1, 1);
    double end = random.nextBoolean() ? 1 : -1;
    return switch (this) {
      case GAUSSIAN -> gaussian(random);
      case SPHERE -> gaussian(random).unit();
      case LATTICE -> site;
      case CUBE_SURFACE ->
          new Vec[] {new Vec(end, u, v), new Vec(u, end, v), new Vec(u, v, end)}[random.nextInt(3)];
      case CYLINDER -> rim.plus(Vec.Y.times(end));
      case CONE -> random.nextInt(8) == 0 ? Vec.Y : rim;
      case DISC -> rim;
      case SLANTED_GRID -> new Vec(site.x(), site.y(), 3 * site.x() - 5 * site.y() + 1);
      case LINE -> new Vec(1, 2, -3).times(random.nextInt(-50, 50));
      case THIN_SLAB -> new Vec(u, 1e-6 * random.nextDouble(), v);
      case CLUSTERS -> new Vec(end, Math.signum(u), Math.signum(v)).plus(site.times(1e-7));
      case MIXED_EXPONENTS -> new Vec(wild(random), wild(random), wild(random));
    };
  }

  private static double wild(SplittableRandom random) {
    return Math.scalb((double) random.nextInt(-2, 3), 30 * random.nextInt(-4, 2));
  }
}
