package dev.graze.internal.hull;

/** The axes of the plane across a direction. */
public final class Tangents {
  private Tangents() {}

  /**
   * Returns unit vectors u and v, three parts each, with u × v the given unit vector. See Duff and
   * others, "Building an Orthonormal Basis, Revisited".
   */
  public static double[] of(double x, double y, double z) {
    double sign = Math.copySign(1, z);
    double scale = -1 / (sign + z);
    double mixed = x * y * scale;
    return new double[] {
      1 + sign * x * x * scale, sign * mixed, -sign * x, mixed, sign + y * y * scale, -y
    };
  }
}
