package dev.graze.shape;

/** The rule that every length of a shape follows. */
final class Sizes {
  private Sizes() {}

  static void check(String name, float size) {
    if (!(size >= 0 && size <= Shape.MAX_SIZE)) {
      throw new IllegalArgumentException(
          name + " must be from 0 to " + Shape.MAX_SIZE + ", but is " + size);
    }
  }
}
