package dev.graze.reference;

/** The bodies whose centres are within a range of an eye, and an angle of the way it faces. */
public record FieldOfViewRule(Vec eye, Vec facing, double angle, double range)
    implements QueryRule {
  @Override
  public Window window(Solid body) {
    Vec offset = body.centre().minus(eye);
    if (offset.length() > 2 * range) {
      return Window.MISS;
    }
    double aside = Math.atan2(facing.cross(offset).length(), facing.dot(offset));
    double depth = Math.min(range - offset.length(), (angle - aside) * offset.length());
    return Window.ofDepth(depth, 1e-12 * offset.length());
  }
}
