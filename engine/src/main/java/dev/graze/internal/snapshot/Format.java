package dev.graze.internal.snapshot;

import dev.graze.internal.store.Handles;
import java.util.List;

/** What the writer and the reader of a snapshot agree on. */
final class Format {
  /** "GRAZESNP" in ASCII. */
  static final long MAGIC = 0x4752415A45534E50L;

  static final int VERSION = 1;

  /** The most data in one checksummed chunk. No number is split between two. */
  static final int CHUNK = 1 << 16;

  /** The tags of shapes. */
  static final int SPHERE = 0;

  static final int BOX = 1;
  static final int CAPSULE = 2;
  static final int CYLINDER = 3;
  static final int CONE = 4;
  static final int HULL = 5;
  static final int MESH = 6;
  static final int SCALED_MESH = 7;
  static final int HEIGHT_FIELD = 8;
  static final int VOXELS = 9;
  static final int COMPOUND = 10;

  /** The states of a handle's index, by their numbers. */
  static final List<Handles.Standing> STANDINGS =
      List.of(
          Handles.Standing.NEW,
          Handles.Standing.LIVE,
          Handles.Standing.REMOVED,
          Handles.Standing.ENDED,
          Handles.Standing.FREE);

  /** The flags of a body. */
  static final int STATIC = 1;

  static final int SENSOR = 2;
  static final int FAST = 4;
  static final int FILTERED = 8;

  /** Where voxels have their blocks. */
  static final int NO_BLOCKS = 0;

  static final int OWN_BLOCKS = 1;
  static final int BACKED_BLOCKS = 2;

  private Format() {}
}
