package dev.graze.internal.support;

import java.util.Arrays;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;

/**
 * Quaternions are kept as given, and divided by their squared length where they are used, which
 * loses nothing to rounding. Only one whose squares would leave the range of a float is rescaled.
 */
public final class Quaternions {
  public static final Quaternionfc IDENTITY = new Quaternionf();

  static final float MIN_SQUARED_LENGTH = 0x1p-16f;
  static final float MAX_SQUARED_LENGTH = 0x1p16f;

  private Quaternions() {}

  /**
   * Checks a quaternion, and returns the power of two by which to scale it: 0 for an ordinary one.
   */
  static int checkedExponent(Argument name, int element, float x, float y, float z, float w) {
    float squaredLength = (x * x + y * y) + (z * z + w * w);
    if (squaredLength >= MIN_SQUARED_LENGTH && squaredLength <= MAX_SQUARED_LENGTH) {
      return 0;
    }
    double largest =
        Math.max(Math.max(Math.abs(x), Math.abs(y)), Math.max(Math.abs(z), Math.abs(w)));
    if (!(largest > 0 && largest <= Float.MAX_VALUE)) {
      throw Refusals.rotation(name, element, x, y, z, w);
    }
    return -Math.getExponent(largest);
  }

  public static Quaternionf normalise(float[] parts, int at, Quaternionf dest) {
    double x = parts[at];
    double y = parts[at + 1];
    double z = parts[at + 2];
    double w = parts[at + 3];
    double length = Math.sqrt(x * x + y * y + z * z + w * w);
    return dest.set(
        (float) (x / length), (float) (y / length), (float) (z / length), (float) (w / length));
  }

  /**
   * Replaces a rotation by the one that lies a share of the way to it from another. The turn takes
   * the short way at a steady rate.
   */
  public static void blend(float[] start, int from, float[] end, int to, double share) {
    if (Arrays.equals(start, from, from + 4, end, to, to + 4)) {
      return;
    }
    double startLength = Math.sqrt(dot(start, from, start, from));
    double endLength = Math.sqrt(dot(end, to, end, to));
    double cosine = dot(start, from, end, to) / (startLength * endLength);
    double ofStart = 1 - share;
    double ofEnd = share;
    // For a smaller angle, a float cannot tell the chord from the arc.
    if (Math.abs(cosine) < 0.9999) {
      double angle = Math.acos(Math.abs(cosine));
      ofStart = Math.sin(ofStart * angle) / Math.sin(angle);
      ofEnd = Math.sin(ofEnd * angle) / Math.sin(angle);
    }
    ofStart = Math.copySign(ofStart / startLength, cosine);
    for (int part = 0; part < 4; part++) {
      end[to + part] = (float) (ofStart * start[from + part] + ofEnd / endLength * end[to + part]);
    }
  }

  private static double dot(float[] a, int i, float[] b, int j) {
    double sum = 0;
    for (int part = 0; part < 4; part++) {
      sum += (double) a[i + part] * b[j + part];
    }
    return sum;
  }

  /** Turns (x, y, z) by the quaternion whose parts are {@code step} elements apart. */
  public static void rotate(
      float[] parts, int at, int step, float x, float y, float z, float[] target, int to) {
    float ux = parts[at];
    float uy = parts[at + step];
    float uz = parts[at + 2 * step];
    float w = parts[at + 3 * step];
    float scale = 2 / ((ux * ux + uy * uy) + (uz * uz + w * w));
    float cx = uy * z - uz * y;
    float cy = uz * x - ux * z;
    float cz = ux * y - uy * x;
    target[to] = x + scale * (uy * cz - uz * cy + w * cx);
    target[to + 1] = y + scale * (uz * cx - ux * cz + w * cy);
    target[to + 2] = z + scale * (ux * cy - uy * cx + w * cz);
  }

  /** Rescales, if it needs it, the valid quaternion whose parts are {@code step} elements apart. */
  public static void rescale(float[] parts, int at, int step) {
    int exponent =
        checkedExponent(
            Argument.ROTATIONS,
            at,
            parts[at],
            parts[at + step],
            parts[at + 2 * step],
            parts[at + 3 * step]);
    for (int part = 0; exponent != 0 && part < 4; part++) {
      parts[at + part * step] = Math.scalb(parts[at + part * step], exponent);
    }
  }
}
