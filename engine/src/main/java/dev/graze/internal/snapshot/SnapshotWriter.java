package dev.graze.internal.snapshot;

import dev.graze.internal.contact.SavedContacts;
import dev.graze.internal.narrowphase.ContactTable;
import dev.graze.internal.store.Bodies;
import dev.graze.internal.store.Filters;
import dev.graze.internal.store.Handles;
import dev.graze.internal.support.Pair;
import java.io.OutputStream;

/** Writes a world's saved bodies and contacts. */
public final class SnapshotWriter {
  private final Output out;
  private final ShapeWriter shapes;
  private final Bodies bodies;

  private SnapshotWriter(OutputStream stream, Bodies bodies) {
    out = new Output(stream);
    shapes = new ShapeWriter(out);
    this.bodies = bodies;
  }

  public static void write(OutputStream stream, Bodies bodies, SavedContacts saved) {
    var writer = new SnapshotWriter(stream, bodies);
    writer.writeBodies();
    long[] excluded = bodies.filters.excludedPairs();
    writer.writePairs(excluded, excluded.length);
    writer.writeContacts(saved.contacts);
    writer.writePairs(saved.begun.pairs, saved.begun.size);
    writer.writePairs(saved.ended.pairs, saved.ended.size);
    writer.out.finish();
  }

  private void writeBodies() {
    out.putLong(bodies.tickCount);
    out.putByte(bodies.motion.isTracking() ? 1 : 0);
    out.putInt(bodies.handles.bound());
    for (int index = 0; index < bodies.handles.bound(); index++) {
      Handles.Standing standing = bodies.handles.standing(index);
      out.putByte(Format.STANDINGS.indexOf(standing));
      out.putInt(Pair.second(bodies.handle(index)));
      out.putLong(bodies.userData[index]);
      if (standing.isLive()) {
        writeBody(index);
      }
    }
  }

  private void writeBody(int index) {
    long category = bodies.filters.category(index);
    long mask = bodies.filters.mask(index);
    boolean filtered = category != Filters.DEFAULT_CATEGORY || mask != Filters.DEFAULT_MASK;
    shapes.write(bodies.shape(index));
    if (bodies.motion.isTracking()) {
      out.putDoubles(bodies.motion.starts, 3 * index, 3);
    }
    out.putDoubles(bodies.positions, 3 * index, 3);
    out.putFloats(bodies.rotations, 4 * index, 4);
    out.putByte(
        bodies.statics.bit(index) * Format.STATIC
            | bodies.sensors.bit(index) * Format.SENSOR
            | bodies.motion.fast.bit(index) * Format.FAST
            | (filtered ? Format.FILTERED : 0));
    if (filtered) {
      out.putLong(category);
      out.putLong(mask);
    }
  }

  private void writePairs(long[] pairs, int count) {
    out.putInt(count);
    for (int i = 0; i < count; i++) {
      out.putLong(pairs[i]);
    }
  }

  private void writeContacts(ContactTable table) {
    out.putByte(table.hasManifolds ? 1 : 0);
    writePairs(table.pairs, table.size);
    for (int i = 0; i < table.size; i++) {
      out.putLong(table.parts[i]);
      out.putFloats(table.geometry, 4 * i, 4);
      out.putDoubles(table.points, 3 * i, 3);
      if (table.hasManifolds) {
        out.putByte(table.manifoldSizes[i]);
        out.putFloats(
            table.manifolds, ContactTable.manifoldOffset(i, 0), 4 * table.manifoldSizes[i]);
      }
    }
  }
}
