package dev.graze.testing;

import dev.graze.reference.Vec;
import dev.graze.shape.Box;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Quaternionf;

/** Seeded random numbers, vectors, rotations and shapes. */
public final class Draw {
  private final SplittableRandom random;

  public Draw(long seed) {
    random = new SplittableRandom(seed);
  }

  public int below(int bound) {
    return random.nextInt(bound);
  }

  public boolean oneIn(int odds) {
    return below(odds) == 0;
  }

  public <T> T oneOf(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  public double between(double low, double high) {
    return low + (high - low) * random.nextDouble();
  }

  /** A number that is as likely to be in one decade as in another. */
  public double magnitude(double low, double high) {
    return low * Math.pow(high / low, random.nextDouble());
  }

  public Vec inBox(double halfX, double halfY, double halfZ) {
    return new Vec(between(-halfX, halfX), between(-halfY, halfY), between(-halfZ, halfZ));
  }

  public Vec inCube(double half) {
    return inBox(half, half, half);
  }

  public Vec gaussian() {
    return new Vec(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
  }

  public Vec direction() {
    return gaussian().unit();
  }

  public Quaternionf rotation() {
    Vec axis = gaussian();
    return new Quaternionf(axis.x(), axis.y(), axis.z(), random.nextGaussian()).normalize();
  }

  /** A turn by the angle about any axis. */
  public Quaternionf tilt(double angle) {
    Vec axis = direction().times(Math.sin(angle / 2));
    return new Quaternionf(axis.x(), axis.y(), axis.z(), Math.cos(angle / 2));
  }

  /** A turn that maps the axes onto each other. */
  public Quaternionf quarterTurns() {
    float quarter = (float) (Math.PI / 2);
    return new Quaternionf()
        .rotationXYZ(below(4) * quarter, below(4) * quarter, below(4) * quarter);
  }

  /** A radius or half extent of a shape that is about {@code width} across. */
  public float half(double width) {
    return (float) (width * between(0.25, 0.75));
  }

  public Sphere sphere(double width) {
    return new Sphere(half(width));
  }

  public Box box(double width) {
    return new Box(half(width), half(width), half(width));
  }

  /** A shape of any kind. A kind that is added here takes part in every random test. */
  public Shape shape(double width) {
    return oneIn(2) ? sphere(width) : box(width);
  }

  /** The shape at the position, turned at random or, now and then, not at all. */
  public Placed place(Shape shape, Vec position) {
    return new Placed(shape, position, oneIn(8) ? new Quaternionf() : rotation());
  }
}
