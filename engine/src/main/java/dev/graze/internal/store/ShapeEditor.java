package dev.graze.internal.store;

import dev.graze.internal.grid.BlockGrid;
import dev.graze.internal.grid.Editable;
import dev.graze.internal.grid.HeightGrid;
import dev.graze.internal.support.Argument;
import dev.graze.internal.support.Bits;
import dev.graze.internal.support.Checks;
import dev.graze.internal.support.Refusals;
import dev.graze.internal.support.Vec3;
import dev.graze.shape.HeightField;
import dev.graze.shape.Shape;
import dev.graze.shape.Voxels;
import java.util.Objects;
import org.joml.Vector3dc;
import org.joml.Vector3i;
import org.joml.Vector3ic;
import org.jspecify.annotations.Nullable;

/**
 * Edits the height fields and voxels of a world's bodies. A body gets a copy of its shape at the
 * first edit, and later edits change that copy in place until something else comes to share it.
 */
public final class ShapeEditor {
  /**
   * Contacts depend on the neighbours of the cells that they touch, so an edit reaches this far.
   */
  private static final double REACH_IN_CELLS = 2;

  public final EditedRegions regions = new EditedRegions();

  /** The bodies that have been edited. Some may no longer own their shapes. */
  final Bits edited = new Bits();

  private final Bodies bodies;
  private final Vec3 centre = new Vec3();
  private final Vec3 half = new Vec3();

  ShapeEditor(Bodies bodies) {
    this.bodies = bodies;
  }

  static @Nullable Editable gridOf(@Nullable Shape shape) {
    return shape instanceof HeightField field
        ? field.grid()
        : shape instanceof Voxels voxels ? voxels.grid() : null;
  }

  /** Copies a shape that {@link #gridOf has a grid}. */
  static Shape copyOf(Shape shape) {
    return shape instanceof HeightField field
        ? field.withHoles(field.holes())
        : ((Voxels) shape).copy();
  }

  public void setHeight(int index, int column, int row, float height) {
    HeightField field = shape(index, HeightField.class);
    Checks.between(Argument.COLUMN, column, 0, field.columns() - 1);
    Checks.between(Argument.ROW, row, 0, field.rows() - 1);
    Checks.between(Argument.HEIGHT, height, -Shape.MAX_SIZE, Shape.MAX_SIZE);
    ((HeightGrid) open(index)).setHeight(column, row, height);
    closeField(index, field, column, row);
  }

  public void setHole(int index, int column, int row, boolean hole) {
    HeightField field = shape(index, HeightField.class);
    Checks.between(Argument.COLUMN, column, 0, field.columns() - 2);
    Checks.between(Argument.ROW, row, 0, field.rows() - 2);
    ((HeightGrid) open(index)).setHole(column, row, hole);
    closeField(index, field, column + 0.5, row + 0.5);
  }

  public void setBlock(int index, int x, int y, int z, int block) {
    Voxels voxels = shape(index, Voxels.class);
    if (voxels.storage() != null) {
      throw Refusals.backedVoxels();
    }
    voxels.grid().checkCell(x, y, z);
    Checks.between(Argument.BLOCK, block, 0, voxels.palette().size() - 1);
    if (voxels.block(x, y, z) != block) {
      ((BlockGrid) open(index)).set(x, y, z, block);
      centre.set(x, y, z);
      half.set(0, 0, 0);
      closeVoxels(index, voxels);
    }
  }

  /** Readers call this from many threads, so it turns the point without any scratch object. */
  public boolean findBlock(int index, Vector3dc point, Vector3i dest) {
    Voxels voxels = shape(index, Voxels.class);
    double x = point.x() - bodies.positions[3 * index];
    double y = point.y() - bodies.positions[3 * index + 1];
    double z = point.z() - bodies.positions[3 * index + 2];
    double qx = bodies.rotations[4 * index];
    double qy = bodies.rotations[4 * index + 1];
    double qz = bodies.rotations[4 * index + 2];
    double qw = bodies.rotations[4 * index + 3];
    double scale = 2 / (qx * qx + qy * qy + qz * qz + qw * qw);
    double crossX = scale * (qy * z - qz * y);
    double crossY = scale * (qz * x - qx * z);
    double crossZ = scale * (qx * y - qy * x);
    return voxels.findBlock(
        x - qw * crossX + qy * crossZ - qz * crossY,
        y - qw * crossY + qz * crossX - qx * crossZ,
        z - qw * crossZ + qx * crossY - qy * crossX,
        dest);
  }

  public void blocksChanged(int index, Vector3ic min, Vector3ic max) {
    Voxels voxels = shape(index, Voxels.class);
    if (voxels.storage() == null) {
      throw Refusals.unbackedVoxels();
    }
    voxels.grid().checkRange(min, max);
    ((BlockGrid) open(index)).include(min, max);
    half.set((max.x() - min.x()) / 2.0, (max.y() - min.y()) / 2.0, (max.z() - min.z()) / 2.0);
    centre.set(min.x() + half.x, min.y() + half.y, min.z() + half.z);
    closeVoxels(index, voxels);
  }

  boolean owns(@Nullable Shape shape) {
    Editable grid = gridOf(shape);
    return grid != null && grid.isOwnedBy(this);
  }

  /** Gives a body a shape that nothing else uses, with the same outline as the one it has. */
  void adopt(int index, Shape shape) {
    Objects.requireNonNull(gridOf(shape)).own(this);
    bodies.shapes[index] = shape;
    edited.add(index);
  }

  private Editable open(int index) {
    if (!owns(bodies.shape(index))) {
      adopt(index, copyOf(bodies.shape(index)));
    }
    Editable grid = Objects.requireNonNull(gridOf(bodies.shape(index)));
    grid.beginEdit(bodies.tickCount, bodies.keptTicks);
    return grid;
  }

  private void closeField(int index, HeightField field, double column, double row) {
    bodies.localCentre(index, centre);
    centre.set(column * field.cellWidth(), centre.y, row * field.cellDepth());
    half.set(
        REACH_IN_CELLS * field.cellWidth(),
        bodies.sizes[3 * index + 1] + 1e-5 * (bodies.radii[index] + Math.abs(centre.y)),
        REACH_IN_CELLS * field.cellDepth());
    close(index);
  }

  /** Takes a range of blocks' coordinates from {@link #centre} and {@link #half}. */
  private void closeVoxels(int index, Voxels voxels) {
    centre.set(centre.x + 0.5, centre.y + 0.5, centre.z + 0.5);
    half.set(half.x + REACH_IN_CELLS, half.y + REACH_IN_CELLS, half.z + REACH_IN_CELLS);
    centre.scale(voxels.blockSize());
    half.scale(voxels.blockSize());
    close(index);
  }

  private void close(int index) {
    if (bodies.keepsOutline(index) && regions.add(bodies, index, centre, half)) {
      bodies.markEdited(index);
    } else {
      bodies.reshaped(index);
    }
  }

  private <T extends Shape> T shape(int index, Class<T> wanted) {
    if (!wanted.isInstance(bodies.shape(index))) {
      throw Refusals.otherShape(wanted, bodies.shape(index));
    }
    return wanted.cast(bodies.shape(index));
  }
}
