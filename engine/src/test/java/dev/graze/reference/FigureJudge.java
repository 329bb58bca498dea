package dev.graze.reference;

import dev.graze.reference.DirectionSearch.Least;
import dev.graze.reference.Figure.Piece;
import dev.graze.reference.PairJudge.ManifoldPoint;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;

/** Judges what the engine says of any two shapes, by trying every piece against every other. */
public final class FigureJudge {
  /** Contacts whose planes part by a smaller slope are merged. */
  private static final double SAME_SLOPE = 2e-3;

  private final Figure a;
  private final Figure b;
  private final Least deepest;
  private final double touchTolerance;
  private final double tolerance;

  public FigureJudge(Figure a, Figure b) {
    this.a = a;
    this.b = b;
    deepest = deepest(a, b, Double.NEGATIVE_INFINITY);
    double smaller = Math.min(a.boundingRadius(), b.boundingRadius());
    double larger = Math.max(a.boundingRadius(), b.boundingRadius());
    // Positions are no finer than the doubles around them.
    double grain = 4 * Math.ulp(b.pieces().getFirst().solid().centre().length()) + 1e-20;
    touchTolerance = 2e-5 * smaller + 1e-6 * larger + grain;
    tolerance = 2e-4 * smaller + 2e-6 * larger + grain;
  }

  /** The depth of the two pieces that overlap most, or else are nearest. */
  public Least deepest() {
    return deepest;
  }

  private static Least deepest(Figure a, Figure b, double floor) {
    // Trying the likeliest first lets most of the others be ruled out in a few steps.
    record Candidate(Solid one, Solid other, double atMost) {}
    List<Candidate> candidates = new ArrayList<>();
    for (Piece one : a.pieces()) {
      for (Piece other : b.pieces()) {
        double atMost = DirectionSearch.roughly(one.solid(), other.solid());
        candidates.add(new Candidate(one.solid(), other.solid(), atMost));
      }
    }
    candidates.sort(Comparator.comparingDouble(each -> -each.atMost));
    Least deepest = new Least(floor, Vec.Y);
    for (Candidate each : candidates) {
      if (each.atMost > deepest.depth()) {
        Least least = DirectionSearch.between(each.one, each.other, deepest.depth());
        deepest = least.depth() > deepest.depth() ? least : deepest;
      }
    }
    return deepest;
  }

  public double touchTolerance() {
    return touchTolerance;
  }

  public double tolerance() {
    return tolerance;
  }

  /** What is wrong with saying that the two touch, or that they do not. */
  public List<String> touchFaults(boolean touching) {
    boolean right = (touching ? deepest.depth() : -deepest.depth()) >= -touchTolerance;
    return right ? List.of() : List.of("touching is " + touching + " at " + deepest);
  }

  /** What is wrong with the closest points, whose depth is minus their distance. */
  public List<String> distanceFaults(Finding found) {
    // A normal is floats, and the points are found from it.
    double allowed = tolerance + 2e-7 * -found.depth();
    if (exceeds(found.depth() - Math.min(0, deepest.depth()), allowed)) {
      return List.of("distance " + -found.depth() + " at " + deepest);
    }
    return ofNamedPieces(
        found,
        (one, other) ->
            found.depth() < 0
                ? planeFaults(one, other, found, allowed, true)
                : holdFaults(one, other, found.point()));
  }

  /** What is wrong with all the contacts of the two. */
  public List<String> contactFaults(List<Finding> contacts) {
    List<String> faults = new ArrayList<>(touchFaults(!contacts.isEmpty()));
    if (a.isConvex() && b.isConvex() && contacts.size() > 1) {
      faults.add("a convex pair has " + contacts.size() + " contacts");
    }
    for (Finding contact : contacts) {
      faults.addAll(ofNamedPieces(contact, (one, other) -> contactFaults(one, other, contact)));
      if (contact.manifold() != null) {
        faults.addAll(manifoldFaults(contact));
      }
    }
    return faults;
  }

  /**
   * Names the pairs of solid pieces that overlap, and have no contact with their normal and depth.
   */
  public List<String> omissions(List<Finding> contacts) {
    List<String> faults = new ArrayList<>();
    for (Piece one : a.pieces()) {
      for (Piece other : b.pieces()) {
        if (!one.isTriangle() && !other.isTriangle()) {
          double depth = DirectionSearch.between(one.solid(), other.solid(), 0).depth();
          double allowed = tolerance + SAME_SLOPE * (a.boundingRadius() + b.boundingRadius());
          if (depth > touchTolerance
              && contacts.stream()
                  .noneMatch(c -> overlap(one, other, c.normal()) <= depth + allowed)) {
            faults.add("parts " + one.part() + " and " + other.part() + " have no contact");
          }
        }
      }
    }
    return faults;
  }

  /**
   * What is wrong with a cast of b. Nothing may be passed through on the way, and a hit is where
   * the two touch.
   *
   * @param hit null for a miss
   */
  public List<String> castFaults(Vec motion, double fraction, Finding hit) {
    if (hit != null && fraction == 0) {
      return exceeds(hit.normal().length() - 1, 1e-5) || !Double.isFinite(hit.point().length())
          ? List.of("a cast that starts in contact gives " + hit)
          : touchFaults(true);
    }
    Vec travelled = hit == null ? motion : motion.times(fraction);
    double allowed = touchTolerance + 1e-8 * travelled.length();
    double passed = deepest(a, b.sweptBy(travelled), allowed).depth();
    if (passed > allowed || !(hit == null || (fraction > 0 && fraction <= 1))) {
      return List.of("the cast by " + motion + " goes " + passed + " deep before " + hit);
    }
    if (hit == null) {
      return List.of();
    }
    return ofNamedPieces(
        hit,
        (one, other) -> {
          Solid moved = other.solid().at(other.solid().centre().plus(travelled));
          return planeFaults(one, new Piece(other.part(), moved, false), hit, tolerance, true);
        });
  }

  /** A part of a compound may be many pieces, and a finding need be right for only one. */
  private List<String> ofNamedPieces(Finding found, BiFunction<Piece, Piece, List<String>> check) {
    List<String> faults = List.of("no such parts: " + found);
    double nearest = Double.POSITIVE_INFINITY;
    for (Piece one : named(a, found.partA())) {
      for (Piece other : named(b, found.partB())) {
        List<String> these = check.apply(one, other);
        if (these.isEmpty()) {
          return these;
        }
        double error = Math.abs(overlap(one, other, found.normal()) - found.depth());
        if (!(error >= nearest)) {
          nearest = error;
          faults = these;
        }
      }
    }
    return faults;
  }

  private static List<Piece> named(Figure figure, int part) {
    return part == Finding.UNNAMED ? figure.pieces() : figure.part(part);
  }

  /** The depth is the shortest, unless the normal is a triangle's own. */
  private List<String> contactFaults(Piece one, Piece other, Finding contact) {
    boolean byFace =
        one.faces(contact.normal(), tolerance) || other.faces(contact.normal(), tolerance);
    List<String> faults = planeFaults(one, other, contact, tolerance, !byFace);
    if (!faults.isEmpty()) {
      return faults;
    }
    double least = DirectionSearch.between(one.solid(), other.solid()).depth();
    boolean right =
        contact.depth() >= 0
            && least >= -touchTolerance
            && (byFace || !exceeds(contact.depth() - least, tolerance));
    return right ? List.of() : List.of("the least depth is " + least + " for " + contact);
  }

  /** The depth must part the pieces along the normal, and lead from the point to each surface. */
  private static List<String> planeFaults(
      Piece one, Piece other, Finding found, double allowed, boolean onBoth) {
    double overlap = overlap(one, other, found.normal());
    if (exceeds(found.normal().length() - 1, 1e-5) || exceeds(overlap - found.depth(), allowed)) {
      return List.of("the normal parts them after " + overlap + " for " + found);
    }
    Vec half = found.normal().times(found.depth() / 2);
    double offA = Math.abs(one.solid().signedDistance(found.point().plus(half)));
    double offB = Math.abs(other.solid().signedDistance(found.point().minus(half)));
    return exceeds(onBoth ? Math.max(offA, offB) : Math.min(offA, offB), allowed)
        ? List.of("the point is " + offA + " and " + offB + " off the surfaces for " + found)
        : List.of();
  }

  /**
   * Two pieces that overlap are 0 apart, at a point that is no farther from them than their depth.
   */
  private List<String> holdFaults(Piece one, Piece other, Vec point) {
    double outside =
        Math.max(one.solid().signedDistance(point), other.solid().signedDistance(point));
    return outside <= tolerance
        ? List.of()
        : List.of("the common point " + point + " is " + outside + " outside");
  }

  private List<String> manifoldFaults(Finding contact) {
    List<ManifoldPoint> manifold = contact.manifold();
    if (manifold.isEmpty()
        || manifold.size() > 4
        || exceeds(manifold.getFirst().depth() - contact.depth(), tolerance)) {
      return List.of("the manifold does not start at the depth of " + contact);
    }
    boolean convex = a.isConvex() && b.isConvex();
    double allowed =
        tolerance + (convex ? 0 : SAME_SLOPE * (a.boundingRadius() + b.boundingRadius()));
    for (ManifoldPoint each : manifold) {
      Vec half = contact.normal().times(each.depth() / 2);
      double offA = offSurface(a, each.point().plus(half), contact.normal(), allowed);
      double offB = offSurface(b, each.point().minus(half), contact.normal().times(-1), allowed);
      if (each.depth() < 0
          || exceeds(convex ? Math.max(offA, offB) : Math.min(offA, offB), allowed)) {
        return List.of(each + " is " + offA + " and " + offB + " off the surfaces for " + contact);
      }
    }
    return List.of();
  }

  private static double offSurface(Figure figure, Vec point, Vec outward, double enough) {
    double least = Double.POSITIVE_INFINITY;
    for (Piece piece : figure.pieces()) {
      Solid solid = piece.solid();
      if (DirectionSearch.between(solid, new Ball(point, 0), -least).depth() >= -least) {
        least = Math.min(least, solid.offSurface(point, outward));
      }
      if (least <= enough) {
        break;
      }
    }
    return least;
  }

  private static double overlap(Piece one, Piece other, Vec normal) {
    return Separation.overlapAlong(one.solid(), other.solid(), normal.unit());
  }

  /** True for NaN too. */
  private static boolean exceeds(double error, double limit) {
    return !(Math.abs(error) <= limit);
  }
}
