package dev.graze.internal.store;

import dev.graze.internal.grid.EditLog;
import dev.graze.internal.grid.Editable;
import dev.graze.shape.Shape;
import org.jspecify.annotations.Nullable;

/** All that a query needs to know of a body, apart from its pose. */
public final class Identity {
  public long handle;
  public long category;
  public long mask;
  public boolean isSensor;

  /** How far the body reaches from its position, whatever its rotation. */
  public float radius;

  /** How many edits its shape's {@link EditLog} had seen. */
  public long edits;

  private @Nullable Shape shape;
  private long userData;
  private byte kind;
  private float sizeX;
  private float sizeY;
  private float sizeZ;
  private float centreX;
  private float centreY;
  private float centreZ;

  public void readFrom(Bodies bodies, int index) {
    handle = bodies.handle(index);
    category = bodies.filters.category(index);
    mask = bodies.filters.mask(index);
    isSensor = bodies.sensors.contains(index);
    userData = bodies.userData[index];
    kind = bodies.kinds[index];
    sizeX = bodies.sizes[3 * index];
    sizeY = bodies.sizes[3 * index + 1];
    sizeZ = bodies.sizes[3 * index + 2];
    radius = bodies.radii[index];
    if (!Kind.isPrimitive(kind)) {
      shape = bodies.shape(index);
      Editable grid = ShapeEditor.gridOf(shape);
      edits = grid == null ? EditLog.PRESENT : grid.log.count();
      int at = BodyTable.CENTRE * index + 3;
      centreX = bodies.centres[at];
      centreY = bodies.centres[at + 1];
      centreZ = bodies.centres[at + 2];
      radius += Math.abs(centreX) + Math.abs(centreY) + Math.abs(centreZ);
    }
  }

  /** Fills a row whose pose has been set. */
  public void writeTo(BodyTable table, int index) {
    table.userData[index] = userData;
    table.kinds[index] = kind;
    table.sizes[3 * index] = sizeX;
    table.sizes[3 * index + 1] = sizeY;
    table.sizes[3 * index + 2] = sizeZ;
    if (!Kind.isPrimitive(kind)) {
      table.shapes[index] = shape;
      table.setLocalCentre(index, centreX, centreY, centreZ);
    }
    Reach.update(table, index);
  }

  /** Lets go of the shape. */
  public void clear() {
    shape = null;
  }
}
