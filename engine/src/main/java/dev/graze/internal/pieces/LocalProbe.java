package dev.graze.internal.pieces;

import dev.graze.internal.convex.ConvexPair;
import dev.graze.internal.convex.Solid;
import dev.graze.internal.store.Kind;
import dev.graze.internal.support.Vec3;
import dev.graze.internal.tree.Mapping;
import dev.graze.internal.tree.Probe;
import dev.graze.internal.tree.Shortlist;
import dev.graze.internal.tree.TreePairWalk;
import dev.graze.internal.tree.TreeWalk;
import dev.graze.internal.tree.WideTree;
import dev.graze.shape.Compound;
import dev.graze.shape.HeightField;
import dev.graze.shape.Mesh;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Walks the tree of a posed and scaled shape, by taking a {@link Search} into its coordinates. If
 * the search is about a solid that has a tree too, it walks both.
 */
final class LocalProbe {
  private static final Vec3 ORIGIN = new Vec3();

  /** The search's region, in the shape's coordinates. */
  final Probe region = new Probe();

  final Vec3 scale = new Vec3();
  final Vec3 otherScale = new Vec3();
  final TreePairWalk pairWalk = new TreePairWalk();

  private final TreeWalk walk = new TreeWalk(region);

  private final Vector3d given = new Vector3d();

  /** Made when first needed, since it is large. */
  private @Nullable CloseFilter filter;

  private boolean filters;

  /** A probe's bound is the search's plus this margin, times a stretch. */
  private double margin;

  private double stretch;
  private double otherStretch;

  /** Sets {@link #region} and {@link #scale}. */
  void aim(Solid whole, Solid other, Search search) {
    findScale(whole, scale);
    other.boundIn(whole, region.centre, region.half);
    double slack = 2 * ConvexPair.slack(whole, other) + 1e-14 * region.centre.taxicabLength();
    margin = search.swept ? 0 : other.rounding + slack;
    region.inflate(other.rounding + slack - margin);
    stretch = orient(region, whole, scale, search, 1);
    unscale(region.centre, scale);
    unscale(region.half, scale);
    region.half.set(Math.abs(region.half.x), Math.abs(region.half.y), Math.abs(region.half.z));
    follow(search);
    if (hasTree(other) && hasTree(whole)) {
      findScale(other, otherScale);
      map(pairWalk.toOwn, other, otherScale, whole, scale, slack - margin);
      map(pairWalk.toOther, whole, scale, other, otherScale, slack - margin);
      var _ = orient(pairWalk.toOwn.probe, whole, scale, search, 1);
      otherStretch = orient(pairWalk.toOther.probe, other, otherScale, search, -1);
      followInBoth(search);
    }
  }

  /** Starts on the tree of the solid that was aimed at. */
  void begin(WideTree tree, Solid whole, Solid other, Search search) {
    filters = !search.swept && Kind.isConvex(other.kind) && CloseFilter.pays(tree, region);
    if (filters) {
      if (filter == null) {
        filter = new CloseFilter(region, scale);
      }
      filter.aim(whole, other, search);
    }
    if (!hasTree(other)) {
      walk.begin(tree, ORIGIN, filters);
    } else {
      pairWalk.begin(tree, treeOf(other), true);
    }
  }

  /** Returns the tree's next slot, or {@link TreeWalk#DONE}. */
  int next(WideTree tree, Solid other, Search search) {
    follow(search);
    if (!hasTree(other)) {
      return walk.next(tree, filters ? filter : null);
    }
    followInBoth(search);
    return pairWalk.next(tree, treeOf(other));
  }

  private void followInBoth(Search search) {
    pairWalk.toOwn.probe.bound = region.bound;
    pairWalk.toOther.probe.bound = (search.bound + margin) * otherStretch;
  }

  /** In place of a walk, puts all the slots in the {@link #shortlist}, and returns how many. */
  int listAll(WideTree tree) {
    return walk.shortlist.listAll(tree, ORIGIN);
  }

  Shortlist shortlist() {
    return walk.shortlist;
  }

  /** Takes in a search's bound, which may have shrunk. */
  void follow(Search search) {
    region.bound = (search.bound + margin) * stretch;
  }

  /**
   * Makes the order of an unscaled search for touching pieces that of the tree's slots. It then
   * does not depend on bounds that an edit elsewhere has widened.
   */
  void ignoreDistances() {
    region.inflate(margin);
    region.bound = 0;
    margin = 0;
  }

  private static boolean hasTree(Solid solid) {
    return !Kind.isConvex(solid.kind) && solid.kind != Kind.VOXELS;
  }

  private static WideTree treeOf(Solid solid) {
    return switch (solid.shape()) {
      case Mesh mesh -> mesh.soup().tree;
      case HeightField field -> field.grid().tree;
      default -> ((Compound) solid.shape()).tree();
    };
  }

  private void findScale(Solid solid, Vec3 out) {
    if (solid.kind == Kind.MESH) {
      out.set(((Mesh) solid.shape()).scale(given));
    } else if (solid.kind == Kind.VOXELS) {
      out.set(solid.size, solid.size, solid.size);
    } else {
      out.set(1, 1, 1);
    }
  }

  /** Sets a probe's mode and direction, and returns what a unit of the search's bound is to it. */
  private static double orient(Probe probe, Solid frame, Vec3 scale, Search search, int sign) {
    probe.mode = search.swept ? Probe.SWEEP : Probe.NEAR;
    if (!search.swept) {
      return isOne(scale)
          ? 1
          : 1 / Math.min(Math.abs(scale.x), Math.min(Math.abs(scale.y), Math.abs(scale.z)));
    }
    probe.direction.setScaled(search.direction, sign);
    frame.basis.toLocal(probe.direction, probe.direction);
    unscale(probe.direction, scale);
    return isOne(scale) ? 1 : probe.direction.normalise();
  }

  private static void map(
      Mapping mapping, Solid from, Vec3 fromScale, Solid to, Vec3 toScale, double margin) {
    mapping.origin.setDifference(from.position, to.position);
    from.basis.toOuter(fromScale.x, 0, 0, mapping.stepX);
    from.basis.toOuter(0, fromScale.y, 0, mapping.stepY);
    from.basis.toOuter(0, 0, fromScale.z, mapping.stepZ);
    toLocal(mapping.origin, to, toScale);
    toLocal(mapping.stepX, to, toScale);
    toLocal(mapping.stepY, to, toScale);
    toLocal(mapping.stepZ, to, toScale);
    mapping.probe.half.set(
        margin / Math.abs(toScale.x), margin / Math.abs(toScale.y), margin / Math.abs(toScale.z));
  }

  private static void toLocal(Vec3 vector, Solid frame, Vec3 scale) {
    frame.basis.toLocal(vector, vector);
    unscale(vector, scale);
  }

  private static void unscale(Vec3 vector, Vec3 scale) {
    if (!isOne(scale)) {
      vector.set(vector.x / scale.x, vector.y / scale.y, vector.z / scale.z);
    }
  }

  private static boolean isOne(Vec3 scale) {
    return scale.x == 1 && scale.y == 1 && scale.z == 1;
  }
}
