package dev.graze.internal.snapshot;

import dev.graze.internal.grid.BlockTree;
import dev.graze.internal.grid.HeightGrid;
import dev.graze.internal.support.Argument;
import dev.graze.internal.support.Checks;
import dev.graze.shape.Block;
import dev.graze.shape.BlockSource;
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
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3i;
import org.jspecify.annotations.Nullable;

/** Reads what {@link ShapeWriter} wrote. The shapes' own constructors check their numbers. */
final class ShapeReader {
  private final Input in;
  private final Function<String, @Nullable BlockSource> sources;
  private final List<Shape> shapes = new ArrayList<>();

  ShapeReader(Input in, Function<String, @Nullable BlockSource> sources) {
    this.in = in;
    this.sources = sources;
  }

  Shape read() {
    return read(0);
  }

  private Shape read(int depth) {
    int reference = in.getBelow(shapes.size() + 1);
    if (reference > 0) {
      return shapes.get(reference - 1);
    }
    Input.require(depth <= Compound.MAX_NESTING + 1, "its shapes are nested too deeply");
    Shape shape = readNew(depth);
    shapes.add(shape);
    return shape;
  }

  private Shape readNew(int depth) {
    return switch (in.getByte(Format.COMPOUND)) {
      case Format.SPHERE -> new Sphere(in.getFloat());
      case Format.BOX -> new Box(in.getFloat(), in.getFloat(), in.getFloat());
      case Format.CAPSULE -> new Capsule(in.getFloat(), in.getFloat());
      case Format.CYLINDER -> new Cylinder(in.getFloat(), in.getFloat());
      case Format.CONE -> new Cone(in.getFloat(), in.getFloat());
      case Format.HULL -> new Hull(in.getFloatArray());
      case Format.MESH -> new Mesh(in.getFloatArray(), in.getIntArray());
      case Format.SCALED_MESH -> readScaledMesh(depth);
      case Format.HEIGHT_FIELD -> readField();
      case Format.VOXELS -> readVoxels();
      default -> readCompound(depth);
    };
  }

  private Mesh readScaledMesh(int depth) {
    var scale = new Vector3f(in.getFloat(), in.getFloat(), in.getFloat());
    if (read(depth + 1) instanceof Mesh mesh) {
      return mesh.scaled(scale.x, scale.y, scale.z);
    }
    throw FormatException.corrupt("a scaled mesh has no triangles");
  }

  private HeightField readField() {
    float cellWidth = in.getFloat();
    float cellDepth = in.getFloat();
    int columns = in.getInt();
    var field = new HeightField(in.getFloatArray(), columns, cellWidth, cellDepth);
    HeightGrid grid = field.grid();
    for (int left = in.getCount(); left > 0; left--) {
      int cell = in.getBelow((columns - 1) * (grid.rows - 1));
      grid.setHole(cell % (columns - 1), cell / (columns - 1), true);
    }
    for (int block; (block = in.getBelow(grid.blockCount() + 1) - 1) >= 0; ) {
      for (int end = 0; end < 2; end++) {
        grid.widen(
            block,
            (float)
                Checks.between(Argument.HEIGHT, in.getFloat(), -Shape.MAX_SIZE, Shape.MAX_SIZE));
      }
    }
    return field;
  }

  private Voxels readVoxels() {
    float blockSize = in.getFloat();
    List<Block> palette = new ArrayList<>();
    for (int left = in.getBelow(Voxels.MAX_PALETTE + 1); left > 0; left--) {
      palette.add(readBlock());
    }
    var voxels = new Voxels(blockSize, palette);
    int blocks = in.getByte(Format.BACKED_BLOCKS);
    if (blocks == Format.NO_BLOCKS) {
      return voxels;
    }
    var min = new Vector3i(in.getInt(), in.getInt(), in.getInt());
    var max = new Vector3i(in.getInt(), in.getInt(), in.getInt());
    if (blocks == Format.BACKED_BLOCKS) {
      return Voxels.backedBy(blockSize, palette, readStorage(), min, max);
    }
    voxels.grid().checkRange(min, max);
    voxels.grid().include(min, max);
    voxels.grid().tree.build((level, _, _, _) -> readCell(level, palette.size()));
    return voxels;
  }

  private Block readBlock() {
    Block block = Block.AIR;
    for (int left = in.getCount() / 6; left > 0; left--) {
      var min = new Vector3f(in.getFloat(), in.getFloat(), in.getFloat());
      block = block.plus(Block.box(min, new Vector3f(in.getFloat(), in.getFloat(), in.getFloat())));
    }
    return block;
  }

  private int readCell(int level, int paletteSize) {
    char content = in.getChar();
    if (content == (char) BlockTree.MIXED && level > 0) {
      return BlockTree.MIXED;
    }
    Input.require(content < paletteSize, "a block is not in its palette");
    return content;
  }

  private Voxels.Storage readStorage() {
    var name = new StringBuilder();
    for (int left = in.getCount(); left > 0; left--) {
      name.append(in.getChar());
    }
    BlockSource source = sources.apply(name.toString());
    if (source == null) {
      throw new FormatException(
          "the snapshot has voxels whose blocks are in the storage \""
              + name
              + "\", and no source was given for that name");
    }
    return new Voxels.Storage(name.toString(), source);
  }

  private Compound readCompound(int depth) {
    List<Compound.Child> children = new ArrayList<>();
    for (int left = in.getBelow(Compound.MAX_SHAPES + 1); left > 0; left--) {
      children.add(
          new Compound.Child(
              read(depth + 1),
              new Vector3d(in.getDouble(), in.getDouble(), in.getDouble()),
              new Quaternionf(in.getFloat(), in.getFloat(), in.getFloat(), in.getFloat())));
    }
    return new Compound(children);
  }
}
