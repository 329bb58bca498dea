package dev.graze.internal.pieces;

import dev.graze.internal.convex.ConvexPair;
import dev.graze.internal.convex.Solid;
import dev.graze.internal.support.Vec3;
import dev.graze.internal.tree.Probe;
import dev.graze.internal.tree.TreeWalk;
import dev.graze.internal.tree.WideTree;

/**
 * Tests a tree's nodes against a convex solid itself. The box about a large, turned solid may hold
 * thousands of a fine mesh's triangles that the solid comes nowhere near.
 */
final class CloseFilter implements TreeWalk.NodeFilter {
  /** About how many entries the solid's box must span for the tests to pay. */
  private static final double MANY = 2000;

  /** Covers the rounding of a tree's boxes. */
  private static final double ROUNDING = 1e-6;

  private final Probe region;
  private final Vec3 scale;
  private final ConvexPair pair = new ConvexPair(ConvexPair.COARSE);
  private final Solid node = new Solid();
  private final Solid solid = new Solid();
  private final Vec3 origin = new Vec3();
  private final Vec3 centre = new Vec3();
  private final Vec3 half = new Vec3();
  private Search search = new Search();

  CloseFilter(Probe region, Vec3 scale) {
    this.region = region;
    this.scale = scale;
  }

  /** Takes the entries for a surface, whose number grows with the square of its size. */
  static boolean pays(WideTree tree, Probe region) {
    double span = 3 * region.half.taxicabLength();
    return tree.size() > MANY && tree.size() * span * span > MANY * tree.girth() * tree.girth();
  }

  void aim(Solid whole, Solid other, Search search) {
    this.search = search;
    solid.set(other);
    origin.set(whole.position);
    node.basis.set(whole.basis);
  }

  @Override
  public boolean passes(WideTree tree, int level, int slot) {
    tree.bounds(level, slot, centre, half);
    if (half.taxicabLength() > region.half.taxicabLength()) {
      return true;
    }
    double padding = ROUNDING * (centre.taxicabLength() + half.taxicabLength());
    node.setBox(
        Math.abs(scale.x) * (half.x + padding),
        Math.abs(scale.y) * (half.y + padding),
        Math.abs(scale.z) * (half.z + padding));
    node.basis.toOuter(scale.x * centre.x, scale.y * centre.y, scale.z * centre.z, node.position);
    node.position.add(origin);
    node.rounding = search.bound + 1e-5 * solid.size;
    return pair.overlap(node, solid);
  }
}
