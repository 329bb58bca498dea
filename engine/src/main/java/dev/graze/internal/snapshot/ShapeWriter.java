package dev.graze.internal.snapshot;

import dev.graze.internal.grid.BlockGrid;
import dev.graze.internal.grid.HeightGrid;
import dev.graze.internal.space.Entry;
import dev.graze.shape.Box;
import dev.graze.shape.Capsule;
import dev.graze.shape.Compound;
import dev.graze.shape.Cone;
import dev.graze.shape.Cylinder;
import dev.graze.shape.HeightField;
import dev.graze.shape.Hull;
import dev.graze.shape.Mesh;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import dev.graze.shape.Voxels;
import java.util.Arrays;
import org.agrona.collections.Object2IntHashMap;
import org.joml.Quaternionfc;
import org.joml.Vector3d;

/**
 * Writes each shape in full where it first appears, and later as its number. A shape is numbered
 * once it is complete, so a compound comes after its children.
 */
final class ShapeWriter {
  private final Output out;

  /** By shape, and for unscaled meshes by their triangles. */
  private final Object2IntHashMap<Object> numbers = new Object2IntHashMap<>(-1);

  private int count;

  ShapeWriter(Output out) {
    this.out = out;
  }

  void write(Shape shape) {
    if (isNew(shape)) {
      writeNew(shape);
      numbers.put(shape, count++);
    }
  }

  /** Writes 0 before a new shape, or one more than an old one's number. */
  private boolean isNew(Object key) {
    int number = numbers.getValue(key);
    out.putInt(number + 1);
    return number < 0;
  }

  private void writeNew(Shape shape) {
    switch (shape) {
      case Sphere(float radius) -> writeSizes(Format.SPHERE, radius);
      case Box(float x, float y, float z) -> writeSizes(Format.BOX, x, y, z);
      case Capsule(float radius, float half) -> writeSizes(Format.CAPSULE, radius, half);
      case Cylinder(float radius, float half) -> writeSizes(Format.CYLINDER, radius, half);
      case Cone(float radius, float half) -> writeSizes(Format.CONE, radius, half);
      case Hull hull -> {
        out.putByte(Format.HULL);
        out.putArray(hull.seed());
      }
      case Mesh mesh -> writeMesh(mesh);
      case HeightField field -> writeField(field);
      case Voxels voxels -> writeVoxels(voxels);
      case Compound compound -> writeCompound(compound);
    }
  }

  private void writeSizes(int tag, float... sizes) {
    out.putByte(tag);
    out.putFloats(sizes, 0, sizes.length);
  }

  private void writeMesh(Mesh mesh) {
    Vector3d scale = mesh.scale(new Vector3d());
    writeSizes(Format.SCALED_MESH, (float) scale.x, (float) scale.y, (float) scale.z);
    if (isNew(mesh.soup())) {
      out.putByte(Format.MESH);
      out.putArray(mesh.soup().vertices);
      out.putArray(mesh.triangles());
      numbers.put(mesh.soup(), count++);
    }
  }

  private void writeField(HeightField field) {
    writeSizes(Format.HEIGHT_FIELD, field.cellWidth(), field.cellDepth());
    out.putInt(field.columns());
    out.putInt(field.columns() * field.rows());
    for (int row = 0; row < field.rows(); row++) {
      for (int column = 0; column < field.columns(); column++) {
        out.putFloat(field.height(column, row));
      }
    }
    out.putArray(field.holes().stream().toArray());
    HeightGrid grid = field.grid();
    float[] bounds = new float[Entry.FLOATS];
    for (int block = 0; block < grid.blockCount(); block++) {
      if (grid.isWidened(block, bounds)) {
        out.putInt(block + 1);
        out.putFloat(bounds[Entry.MIN + 1]);
        out.putFloat(bounds[Entry.MAX + 1]);
      }
    }
    out.putInt(0);
  }

  private void writeVoxels(Voxels voxels) {
    writeSizes(Format.VOXELS, voxels.blockSize());
    out.putInt(voxels.palette().size());
    voxels.palette().forEach(block -> out.putArray(block.boxes()));
    BlockGrid grid = voxels.grid();
    Voxels.Storage storage = voxels.storage();
    if (!grid.hasRange()) {
      out.putByte(Format.NO_BLOCKS);
      return;
    }
    out.putByte(storage == null ? Format.OWN_BLOCKS : Format.BACKED_BLOCKS);
    Arrays.stream(grid.min).forEach(out::putInt);
    Arrays.stream(grid.max).forEach(out::putInt);
    if (storage == null) {
      grid.tree.visit(out::putChar);
    } else {
      out.putInt(storage.name().length());
      storage.name().chars().forEach(out::putChar);
    }
  }

  private void writeCompound(Compound compound) {
    out.putByte(Format.COMPOUND);
    out.putInt(compound.children().size());
    for (Compound.Child child : compound.children()) {
      write(child.shape());
      for (int axis = 0; axis < 3; axis++) {
        out.putDouble(child.position().get(axis));
      }
      Quaternionfc turn = child.rotation();
      out.putFloats(new float[] {turn.x(), turn.y(), turn.z(), turn.w()}, 0, 4);
    }
  }
}
