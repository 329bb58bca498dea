package dev.graze;

import dev.graze.internal.contact.SavedContacts;
import dev.graze.internal.snapshot.FormatException;
import dev.graze.internal.snapshot.SnapshotReader;
import dev.graze.internal.snapshot.SnapshotWriter;
import dev.graze.internal.store.SavedBodies;
import dev.graze.internal.support.Argument;
import dev.graze.internal.support.Checks;
import dev.graze.shape.BlockSource;
import dev.graze.shape.Voxels;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A world's state at one moment: its bodies with their handles, shapes and settings, and the last
 * tick's contacts and events. Fill it with {@link World#save}, and go back to it with {@link
 * World#restore}. It can be filled again and again, which allocates nothing once it is large
 * enough.
 *
 * <p>Later changes to the world leave it alone, so another thread may write it to a stream while
 * the world goes on.
 */
public final class Snapshot {
  final SavedBodies bodies = new SavedBodies();
  final SavedContacts contacts = new SavedContacts();

  /** Creates the snapshot of an empty world. */
  public Snapshot() {}

  /**
   * Reads a snapshot that has no {@linkplain Voxels#backedBy backed voxels}.
   *
   * @throws BadSnapshotException if the bytes are not such a snapshot
   */
  public static Snapshot readFrom(InputStream stream) throws IOException {
    return readFrom(stream, _ -> null);
  }

  /**
   * Reads a snapshot, and leaves the stream open just past its end.
   *
   * @param sources gives the blocks of each {@link Voxels.Storage} by its name, or null if it has
   *     none
   * @throws BadSnapshotException if the bytes are not a snapshot, or a storage is missing
   */
  public static Snapshot readFrom(
      InputStream stream, Function<String, @Nullable BlockSource> sources) throws IOException {
    Checks.present(Argument.STREAM, stream);
    Checks.present(Argument.SOURCES, sources);
    var snapshot = new Snapshot();
    try {
      SnapshotReader.read(stream, sources, snapshot.bodies.bodies, snapshot.contacts);
    } catch (FormatException bad) {
      throw new BadSnapshotException(bad);
    } catch (UncheckedIOException failure) {
      throw failure.getCause();
    }
    return snapshot;
  }

  /** Writes this snapshot, flushes the stream, and leaves it open. */
  public void writeTo(OutputStream stream) throws IOException {
    try {
      SnapshotWriter.write(Checks.present(Argument.STREAM, stream), bodies.bodies, contacts);
    } catch (UncheckedIOException failure) {
      throw failure.getCause();
    }
    stream.flush();
  }

  /** Returns the world's {@linkplain World#tickCount count of ticks} when it was saved. */
  public long tickCount() {
    return bodies.bodies.tickCount;
  }
}
