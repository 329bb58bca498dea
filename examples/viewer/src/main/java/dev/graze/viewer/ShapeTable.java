package dev.graze.viewer;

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
import dev.graze.viewer.Data.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Breaks shapes into parts that the page can draw, and numbers the different results. */
final class ShapeTable {
  /** The whole table, as the page gets it. */
  record Stored(Span shapes, Span parts, List<StoredSurface> surfaces) {}

  record StoredSurface(Surface.Style style, Span vertices, Span triangles) {}

  private record Cut(Shape shape, Region region) {}

  private final Data data;
  private final Numbering<Drawing> drawings = new Numbering<>();
  private final Numbering<StoredSurface> surfaces = new Numbering<>();
  private final Map<Cut, Drawing> drawn = new HashMap<>();
  private long rows;

  ShapeTable(Data data) {
    this.data = data;
  }

  /**
   * Forgets the shapes that a world edits in place, and cuts, which change as their bodies move.
   */
  void startFrame() {
    drawn
        .keySet()
        .removeIf(
            cut ->
                cut.shape() instanceof HeightField
                    || cut.shape() instanceof Voxels
                    || !cut.region().isEverywhere());
  }

  /** Returns the drawing of a shape, cut to a region in its local space if it is the larger. */
  Drawing draw(Shape shape, Region region) {
    var cut = new Cut(shape, shape.boundingRadius() > region.radius() ? region : Region.EVERYWHERE);
    Drawing drawing = drawn.get(cut);
    if (drawing == null) {
      drawing = create(shape, cut.region());
      drawn.put(cut, drawing);
    }
    return drawing;
  }

  int number(Drawing drawing) {
    int known = drawings.size();
    int number = drawings.of(drawing);
    rows += number == known ? 1 + drawing.parts().size() : 0;
    return number;
  }

  /** Returns the bytes that {@link #store} will add to the data. */
  long size() {
    return rows * Drawing.ROW_BYTES;
  }

  Stored store() {
    var shapes = DoubleStream.builder();
    var parts = DoubleStream.builder();
    int firstPart = 0;
    for (Drawing drawing : drawings.values()) {
      drawing.row(firstPart).forEach(shapes);
      drawing.parts().forEach(part -> part.row().forEach(parts));
      firstPart += drawing.parts().size();
    }
    return new Stored(
        data.add(shapes.build().toArray()), data.add(parts.build().toArray()), surfaces.values());
  }

  private Drawing create(Shape shape, Region region) {
    return switch (shape) {
      case Sphere(float r) -> ofPart(shape, Part.centred(Part.SPHERE, r, r, r, 0));
      case Box(float x, float y, float z) -> ofPart(shape, Part.centred(Part.BOX, x, y, z, 0));
      case Capsule(float r, float h) -> ofPart(shape, Part.centred(Part.CAPSULE, r, r, r, h));
      case Cylinder(float r, float h) -> ofPart(shape, Part.centred(Part.CYLINDER, r, h, r, 0));
      case Cone(float r, float h) -> ofPart(shape, Part.centred(Part.CONE, r, h, r, 0));
      case Hull hull -> ofHull(hull);
      case Mesh mesh -> ofSurfaces(shape, List.of(Surface.of(mesh, region)));
      case HeightField field -> ofSurfaces(shape, List.of(Surface.of(field, region)));
      case Voxels voxels -> ofSurfaces(shape, VoxelFaces.of(voxels, region));
      case Compound compound -> ofCompound(compound, region);
    };
  }

  private static Drawing ofPart(Shape shape, Part part) {
    return Drawing.of(shape, List.of(part), 0);
  }

  private Drawing ofHull(Hull hull) {
    float[] vertices = hull.vertices();
    int[] triangles = hull.triangles();
    if (triangles.length > 0) {
      return ofSurfaces(hull, List.of(Surface.of(vertices, triangles, new Vector3d(1))));
    }
    // A point or a segment, which is a capsule of no radius.
    Vector3d start = Surface.load(vertices, 0, new Vector3d());
    Vector3d half =
        Surface.load(vertices, vertices.length / 3 - 1, new Vector3d()).sub(start).div(2);
    var turn = new Quaterniond();
    if (half.length() > 0) {
      turn.rotationTo(new Vector3d(0, 1, 0), half);
    }
    Part segment = Part.centred(Part.CAPSULE, 0, 0, 0, half.length());
    return ofPart(hull, segment.placed(start.add(half), turn));
  }

  private Drawing ofSurfaces(Shape shape, List<Surface> pieces) {
    List<Part> parts = new ArrayList<>();
    long triangles = 0;
    for (Surface piece : pieces) {
      var stored =
          new StoredSurface(piece.style(), data.add(piece.vertices()), data.add(piece.triangles()));
      Vector3d position = piece.origin().mul(piece.scale(), new Vector3d());
      int model = Part.FIRST_SURFACE + surfaces.of(stored);
      parts.add(new Part(model, position, new Quaterniond(), piece.scale(), 0));
      triangles += piece.triangles().length / 3;
    }
    return Drawing.of(shape, parts, triangles);
  }

  private Drawing ofCompound(Compound compound, Region region) {
    List<Part> parts = new ArrayList<>();
    long triangles = 0;
    for (Compound.Child child : compound.children()) {
      Quaterniond turn = new Quaterniond(child.rotation()).normalize();
      Region local = region.seenFrom(child.position(), turn);
      if (local.reaches(child.shape())) {
        Drawing drawing = draw(child.shape(), local);
        drawing.parts().forEach(part -> parts.add(part.placed(child.position(), turn)));
        triangles += drawing.triangles();
        Surface.checkTriangles(triangles);
        Recording.checkShapes(parts.size());
      }
    }
    return Drawing.of(compound, parts, triangles);
  }
}
