package dev.graze.reference;

import java.util.ArrayList;
import java.util.List;

/** The bodies whose surfaces are within a limit of a point. */
public record NearestRule(Vec point, double limit) implements QueryRule {
  @Override
  public Window window(Solid body) {
    double distance = Math.max(0, body.signedDistance(point));
    double tolerance = 1e-6 * body.boundingRadius() + 1e-14 * distance;
    if (distance - tolerance > limit) {
      return Window.MISS;
    }
    boolean sure = body.signedDistance(point) + tolerance <= limit;
    return new Window(distance - tolerance, sure ? distance + tolerance : Double.POSITIVE_INFINITY);
  }

  @Override
  public List<String> geometryFaults(Solid body, Hit hit) {
    double blur = Witness.blur(point) + Witness.blur(body.centre());
    List<String> faults = new ArrayList<>();
    if (hit.distance() == 0) {
      Witness.check(faults, "the point", hit.point().minus(point).length(), blur);
    } else {
      faults.addAll(
          Witness.faults(
              body, new Ball(point, 0), hit.distance(), hit.normal(), hit.point(), blur));
    }
    if (hit.distance() > limit) {
      faults.add("past the limit");
    }
    return faults;
  }
}
