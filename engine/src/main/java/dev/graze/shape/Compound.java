package dev.graze.shape;

import dev.graze.internal.support.Argument;
import dev.graze.internal.support.Basis;
import dev.graze.internal.support.Checks;
import dev.graze.internal.support.Vec3;
import dev.graze.internal.tree.MedianBuilder;
import dev.graze.internal.tree.WideTree;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Several shapes that move as one, each at its own place. They may overlap, and may be of any kind.
 * Hits and contacts give a child's number as their part.
 */
public final class Compound implements Shape {
  /** The most shapes that a compound holds, counting those in nested compounds. */
  public static final int MAX_SHAPES = 1_000_000;

  /** How many levels of compounds there may be, the outermost included. */
  public static final int MAX_NESTING = 8;

  /**
   * A shape and its pose within a compound. The position and the rotation are copied.
   *
   * @param shape any shape
   * @param position within {@link Shape#MAX_SIZE} of zero on each axis
   * @param rotation of any non-zero length
   */
  public record Child(Shape shape, Vector3dc position, Quaternionfc rotation) {
    /**
     * Creates a child.
     *
     * @throws IllegalArgumentException if the position or the rotation is not valid
     */
    public Child {
      Checks.present(Argument.SHAPE, shape);
      Checks.point(Argument.POSITION, position);
      Checks.rotation(Argument.ROTATION, rotation);
      for (int axis = 0; axis < 3; axis++) {
        Sizes.checkCoordinate("position", position.get(axis));
      }
      position = new Vector3d(position);
      rotation = new Quaternionf(rotation);
    }

    /** Creates a child with no rotation. */
    public Child(Shape shape, Vector3dc position) {
      this(shape, position, new Quaternionf());
    }
  }

  private final List<Child> children;
  private final WideTree tree;
  private final int shapeCount;
  private final int nesting;
  private final boolean solid;

  /**
   * Creates a compound of at least one child.
   *
   * @throws IllegalArgumentException if there are too many or too deeply nested shapes, or one
   *     reaches past {@link Shape#MAX_SIZE}
   */
  public Compound(List<Child> children) {
    this.children = List.copyOf(Checks.present(Argument.CHILDREN, children));
    long shapes = 0;
    int deepest = 0;
    for (Child child : this.children) {
      shapes += child.shape() instanceof Compound inner ? inner.shapeCount : 1;
      deepest = Math.max(deepest, child.shape() instanceof Compound inner ? inner.nesting : 0);
      if (child.shape() instanceof HeightField field) {
        field.grid().disown();
      } else if (child.shape() instanceof Voxels voxels) {
        voxels.grid().disown();
      }
    }
    if (shapes == 0 || shapes > MAX_SHAPES) {
      throw new IllegalArgumentException(
          "children must hold from 1 to " + MAX_SHAPES + " shapes, but hold " + shapes);
    }
    if (deepest == MAX_NESTING) {
      throw new IllegalArgumentException(
          "children are nested more than " + MAX_NESTING + " compounds deep");
    }
    shapeCount = (int) shapes;
    nesting = deepest + 1;
    solid = this.children.stream().map(Child::shape).allMatch(Compound::hasNoSurface);
    tree = buildTree(this.children);
  }

  private static boolean hasNoSurface(Shape shape) {
    return shape instanceof Compound inner
        ? inner.solid
        : !(shape instanceof Mesh || shape instanceof HeightField);
  }

  private static WideTree buildTree(List<Child> children) {
    var builder = new MedianBuilder(children.size());
    var min = new Vector3d();
    var max = new Vector3d();
    var basis = new Basis();
    var centre = new Vec3();
    var half = new Vec3();
    for (int i = 0; i < children.size(); i++) {
      Child child = children.get(i);
      child.shape().localBounds(min, max);
      basis.set(child.rotation());
      basis.toOuter((min.x + max.x) / 2, (min.y + max.y) / 2, (min.z + max.z) / 2, centre);
      half.set((max.x - min.x) / 2, (max.y - min.y) / 2, (max.z - min.z) / 2);
      basis.boundOuter(half, half);
      centre.into(min).add(child.position());
      half.into(max);
      for (int axis = 0; axis < 3; axis++) {
        Sizes.checkCoordinate("a child's farthest point", Math.abs(min.get(axis)) + max.get(axis));
        builder.setBounds(
            i,
            axis,
            Math.nextDown((float) (min.get(axis) - max.get(axis))),
            Math.nextUp((float) (min.get(axis) + max.get(axis))));
      }
    }
    return builder.build();
  }

  /** Returns the children, in the order given. The list cannot be changed. */
  public List<Child> children() {
    return children;
  }

  /** Says whether there is no mesh or height field among the children, at any level. */
  public boolean isSolid() {
    return solid;
  }

  @Override
  public double boundingRadius() {
    return Sizes.farthestCorner(this);
  }

  @Override
  public void localBounds(Vector3d min, Vector3d max) {
    min.set(tree.min(0), tree.min(1), tree.min(2));
    max.set(tree.max(0), tree.max(1), tree.max(2));
  }

  /**
   * Returns the engine's own view.
   *
   * @hidden
   */
  @SuppressWarnings({"exports", "InvalidBlockTag"})
  public WideTree tree() {
    return tree;
  }

  @Override
  public String toString() {
    return "Compound[" + children.size() + " children]";
  }
}
