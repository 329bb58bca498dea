package dev.graze.internal.support;

/**
 * The wording of every refusal. It is apart from the checks because a thread allocates all the
 * strings of a class when C2 first compiles one of its methods.
 */
public final class Refusals {
  /** Stands for the element number of an argument that is not an array. */
  public static final int WHOLE = -1;

  private Refusals() {}

  public static IllegalArgumentException handle(Argument name, int element, long handle) {
    return refuse(
        name,
        element,
        "is not a body of this world: the handle 0x"
            + Long.toHexString(handle)
            + " was removed or never issued");
  }

  public static IllegalArgumentException coordinate(Argument name, int element, double value) {
    return refuse(
        name, element, "must be within " + Limits.MAX_COORDINATE + " of zero, but holds " + value);
  }

  public static IllegalArgumentException size(Argument name, int element, double value, float max) {
    return refuse(name, element, "must be from 0 to " + max + ", but is " + value);
  }

  public static IllegalArgumentException rotation(
      Argument name, int element, float x, float y, float z, float w) {
    return refuse(
        name,
        element,
        "must be a finite, non-zero quaternion, but is ("
            + x
            + ", "
            + y
            + ", "
            + z
            + ", "
            + w
            + ")");
  }

  public static IllegalArgumentException invertedBox(int element, double min, double max) {
    return refuse(
        Argument.BOXES, element, "is a minimum of " + min + ", above its maximum of " + max);
  }

  public static IllegalArgumentException count(int count) {
    return refuse(
        Argument.COUNT, WHOLE, "must be from 0 to " + Limits.MAX_BODIES + ", but is " + count);
  }

  public static IllegalArgumentException shortArray(Argument name, int length, long needed) {
    return refuse(name, WHOLE, "has " + length + " elements, but the count needs " + needed);
  }

  public static IllegalArgumentException sameBody() {
    return new IllegalArgumentException("a and b must be different bodies");
  }

  public static NullPointerException missing(Argument name) {
    return new NullPointerException(name + " is null");
  }

  public static IllegalStateException full() {
    return new IllegalStateException(
        "a world holds at most "
            + Limits.MAX_BODIES
            + " bodies; a removed one keeps its place for two ticks");
  }

  public static IllegalStateException closed() {
    return new IllegalStateException("the world is closed");
  }

  public static IllegalStateException noManifolds() {
    return new IllegalStateException(
        "this world computes no manifolds; create it with WorldOptions.withManifolds(true)");
  }

  private static IllegalArgumentException refuse(Argument name, int element, String fault) {
    return new IllegalArgumentException(
        name + (element == WHOLE ? " " : "[" + element + "] ") + fault);
  }
}
