package dev.graze.reference;

import java.util.List;

/**
 * The bodies that touch a solid.
 *
 * @param details whether each hit is a contact, with a normal from the body to the solid
 */
public record OverlapRule(Solid region, boolean details) implements QueryRule {
  @Override
  public Window window(Solid body) {
    double reach = region.boundingRadius() + body.boundingRadius();
    if (body.centre().minus(region.centre()).length() > 1.01 * reach) {
      return Window.MISS;
    }
    PairJudge judge = new PairJudge(body, region);
    return Window.ofDepth(judge.mustTouch() ? 1 : judge.mayTouch() ? 0 : -1, 0);
  }

  @Override
  public List<String> geometryFaults(Solid body, Hit hit) {
    return details
        ? new PairJudge(body, region).contactFaults(hit.depth(), hit.normal(), hit.point())
        : List.of();
  }
}
