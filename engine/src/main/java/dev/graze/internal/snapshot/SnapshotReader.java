package dev.graze.internal.snapshot;

import dev.graze.internal.contact.PairBuffer;
import dev.graze.internal.contact.SavedContacts;
import dev.graze.internal.convex.Patch;
import dev.graze.internal.narrowphase.ContactTable;
import dev.graze.internal.store.Bodies;
import dev.graze.internal.store.Handles;
import dev.graze.internal.support.Argument;
import dev.graze.internal.support.Checks;
import dev.graze.internal.support.Limits;
import dev.graze.internal.support.Pair;
import dev.graze.internal.support.Refusals;
import dev.graze.shape.BlockSource;
import java.io.InputStream;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Reads what {@link SnapshotWriter} wrote, and checks all that the engine relies on. */
public final class SnapshotReader {
  private static final int ALL_FLAGS =
      Format.STATIC | Format.SENSOR | Format.FAST | Format.FILTERED;

  private final Input in;
  private final ShapeReader shapes;
  private final Bodies bodies;

  private SnapshotReader(
      InputStream stream, Function<String, @Nullable BlockSource> sources, Bodies bodies) {
    in = new Input(stream);
    shapes = new ShapeReader(in, sources);
    this.bodies = bodies;
  }

  /**
   * Fills empty bodies and contacts.
   *
   * @throws FormatException if the bytes are no snapshot that this version can read
   */
  public static void read(
      InputStream stream,
      Function<String, @Nullable BlockSource> sources,
      Bodies bodies,
      SavedContacts saved) {
    var reader = new SnapshotReader(stream, sources, bodies);
    try {
      reader.readBodies();
    } catch (IllegalArgumentException refused) {
      throw FormatException.corrupt(String.valueOf(refused.getMessage()));
    }
    reader.readExclusions();
    saved.contacts = reader.readContacts();
    reader.readEvents(saved.begun);
    reader.readEvents(saved.ended);
    reader.in.finish();
  }

  private void readBodies() {
    bodies.tickCount = in.getLong();
    Input.require(bodies.tickCount >= 0 && bodies.tickCount < 1L << 52, "its tick is out of range");
    if (in.getBoolean()) {
      bodies.motion.startTracking();
    }
    int bound = in.getBelow((1 << Limits.INDEX_BITS) + 1);
    for (int index = 0; index < bound; index++) {
      Handles.Standing standing = Format.STANDINGS.get(in.getByte(Format.STANDINGS.size() - 1));
      int generation = in.getInt();
      Input.require(generation > 0, "a handle is not valid");
      bodies.append(standing, generation);
      bodies.userData[index] = in.getLong();
      if (standing.isLive()) {
        Input.require(bodies.size() <= Limits.MAX_BODIES, "it has too many bodies");
        readBody(index);
      }
    }
  }

  private void readBody(int index) {
    bodies.setShape(index, shapes.read());
    if (bodies.motion.isTracking()) {
      bodies.setPosition(index, coordinate(), coordinate(), coordinate());
      bodies.motion.restart(index);
    }
    bodies.setPosition(index, coordinate(), coordinate(), coordinate());
    bodies.setRotation(index, in.getFloat(), in.getFloat(), in.getFloat(), in.getFloat());
    int flags = in.getByte(ALL_FLAGS);
    Input.require(
        (flags & Format.FAST) == 0 || bodies.motion.isTracking(), "a fast body has no start");
    bodies.setStatic(index, (flags & Format.STATIC) != 0);
    bodies.setSensor(index, (flags & Format.SENSOR) != 0);
    bodies.setFast(index, (flags & Format.FAST) != 0);
    if ((flags & Format.FILTERED) != 0) {
      bodies.setFilter(index, in.getLong(), in.getLong());
    }
  }

  private double coordinate() {
    return Checks.coordinate(Argument.POSITION, Refusals.WHOLE, in.getDouble());
  }

  private void readExclusions() {
    for (long pair : readPairs(Handles.Standing::isLive)) {
      bodies.filters.setExcluded(Pair.first(pair), Pair.second(pair), true);
    }
  }

  private void readEvents(PairBuffer events) {
    events.pairs = readPairs(standing -> standing != Handles.Standing.FREE);
    events.size = events.pairs.length;
  }

  private ContactTable readContacts() {
    var table = new ContactTable(in.getBoolean());
    long[] pairs =
        readPairs(
            standing -> standing == Handles.Standing.LIVE || standing == Handles.Standing.REMOVED);
    for (int i = 0; i < pairs.length; i++) {
      Input.require(i < Limits.maxPairs(Limits.MAX_BODIES), "it has too many contacts");
      table.reserve(i + 1);
      table.pairs[i] = pairs[i];
      table.parts[i] = in.getLong();
      in.getFloats(table.geometry, 4 * i, 4);
      for (int axis = 0; axis < 3; axis++) {
        table.points[3 * i + axis] = in.getDouble();
      }
      if (table.hasManifolds) {
        table.manifoldSizes[i] = (byte) in.getByte(Patch.MAX_CHOSEN);
        in.getFloats(
            table.manifolds, ContactTable.manifoldOffset(i, 0), 4 * table.manifoldSizes[i]);
      }
    }
    table.size = pairs.length;
    return table;
  }

  /** Reads sorted pairs of indices, each in a state that is allowed. */
  private long[] readPairs(Predicate<Handles.Standing> allowed) {
    LongStream.Builder pairs = LongStream.builder();
    long previous = 0;
    for (int left = in.getCount(); left > 0; left--) {
      long pair = in.getLong();
      int a = Pair.first(pair);
      int b = Pair.second(pair);
      Input.require(
          pair >= previous
              && a < b
              && b < bodies.handles.bound()
              && allowed.test(bodies.handles.standing(a))
              && allowed.test(bodies.handles.standing(b)),
          "a pair of bodies is not valid");
      pairs.add(pair);
      previous = pair;
    }
    return pairs.build().toArray();
  }
}
