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

  static IllegalArgumentException coordinate(Argument name, int element, double value) {
    return refuse(
        name, element, "must be within " + Limits.MAX_COORDINATE + " of zero, but holds " + value);
  }

  static IllegalArgumentException size(Argument name, int element, double value, float max) {
    return refuse(name, element, "must be from 0 to " + max + ", but is " + value);
  }

  static IllegalArgumentException rotation(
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

  static IllegalArgumentException count(int count) {
    return refuse(
        Argument.COUNT, WHOLE, "must be from 0 to " + Limits.MAX_BODIES + ", but is " + count);
  }

  static IllegalArgumentException shortArray(Argument name, int length, long needed) {
    return refuse(name, WHOLE, "has " + length + " elements, but the count needs " + needed);
  }

  static IllegalArgumentException direction(Argument name, int element, Vec3 value) {
    return refuse(
        name,
        element,
        "must be finite and not zero, but is (" + value.x + ", " + value.y + ", " + value.z + ")");
  }

  static IllegalArgumentException range(Argument name, int element, double value) {
    return refuse(name, element, "must be zero or more, and may be infinite, but is " + value);
  }

  static IllegalArgumentException between(Argument name, double value, double min, double max) {
    return refuse(
        name,
        WHOLE,
        "must be from " + plain(min) + " to " + plain(max) + ", but is " + plain(value));
  }

  public static IllegalArgumentException invertedCorners() {
    return refuse(Argument.MIN, WHOLE, "must not be above max on any axis");
  }

  public static IllegalArgumentException unsetFrustum() {
    return refuse(Argument.FRUSTUM, WHOLE, "has been given no camera and no planes");
  }

  public static IllegalArgumentException otherShape(Class<?> wanted, Object shape) {
    return refuse(
        Argument.BODY,
        WHOLE,
        "must have a " + wanted.getSimpleName() + " as its shape, but has " + shape);
  }

  public static IllegalArgumentException backedVoxels() {
    return refuse(
        Argument.BODY,
        WHOLE,
        "has voxels that your own storage backs; change that, and call blocksChanged");
  }

  public static IllegalArgumentException unbackedVoxels() {
    return refuse(
        Argument.BODY, WHOLE, "has voxels that hold their own blocks; change them with setBlock");
  }

  public static IllegalStateException unknownBlock(
      int block, int x, int y, int z, int paletteSize) {
    return new IllegalStateException(
        "the block source gives "
            + block
            + " at ("
            + x
            + ", "
            + y
            + ", "
            + z
            + "), but the palette has blocks 0 to "
            + (paletteSize - 1));
  }

  public static IllegalArgumentException paletteWithoutAir() {
    return refuse(Argument.PALETTE, WHOLE, "must begin with Block.AIR, since block 0 is air");
  }

  public static IllegalStateException tooManyBlocks() {
    return new IllegalStateException(
        "voxels hold at most "
            + Limits.MAX_BRICKS
            + " cubes of 4 by 4 by 4 whose blocks differ; split them between bodies");
  }

  public static IllegalArgumentException walkerShape(Object shape) {
    return refuse(
        Argument.SHAPE, WHOLE, "must be a Capsule or a Box that is not flat, but is " + shape);
  }

  public static IllegalArgumentException longMove(double length, double most) {
    return refuse(
        Argument.MOTION,
        WHOLE,
        "must be at most " + (float) most + " long for this walker, but is " + length);
  }

  public static IllegalStateException notGrounded() {
    return new IllegalStateException("the walker stands on nothing; ask isGrounded first");
  }

  public static IllegalStateException noFastBodies() {
    return new IllegalStateException(
        "this world follows no paths; create it with WorldOptions.withFastBodies(true)");
  }

  public static IllegalStateException noHistory() {
    return new IllegalStateException(
        "this world keeps no past ticks; create it with WorldOptions.withHistory");
  }

  public static IllegalArgumentException tickNotKept(double tick, long oldest, long newest) {
    return refuse(
        Argument.TICK,
        WHOLE,
        oldest > newest
            ? "is " + plain(tick) + ", but no tick has run since the world was made or restored"
            : "must be from "
                + oldest
                + " to "
                + newest
                + ", which are kept, but is "
                + plain(tick));
  }

  public static IllegalStateException tooManyHits() {
    return new IllegalStateException(
        "a batch finds at most "
            + Limits.MAX_BATCH_HITS
            + " bodies in all; split it into smaller ones");
  }

  public static IllegalStateException noGeometry() {
    return new IllegalStateException(
        "this query only lists bodies; ask contacts, cast, nearest or a ray for more");
  }

  public static IllegalStateException noResult() {
    return new IllegalStateException(
        "there is no result: the last of distance, penetration and cast found none, or a shape has been set since");
  }

  public static IllegalStateException noShapes() {
    return new IllegalStateException("call setA and setB first");
  }

  public static IllegalStateException reentered() {
    return new IllegalStateException(
        "a predicate must not use the query that asks it; give it a query of its own");
  }

  public static IllegalArgumentException sameBody() {
    return new IllegalArgumentException("a and b must be different bodies");
  }

  static NullPointerException missing(Argument name) {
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

  private static String plain(double value) {
    return value == (int) value ? Integer.toString((int) value) : Double.toString(value);
  }
}
