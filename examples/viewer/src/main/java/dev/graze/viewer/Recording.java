package dev.graze.viewer;

import dev.graze.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Frames of a world, to be written as one 3D page that needs no network. Add the world after each
 * tick that is of interest, and then call {@link #writeTo}.
 */
public final class Recording {
  /** The most shapes in a frame. Each child of a compound counts. */
  public static final int MAX_SHAPES = 500_000;

  /** The most contacts in a frame. */
  public static final int MAX_CONTACTS = 1_000_000;

  /** The most triangles of hulls, meshes, height fields and voxels in a frame. */
  public static final int MAX_TRIANGLES = 10_000_000;

  /** The most different hulls and meshes in a frame. Each takes a draw call of its own. */
  public static final int MAX_SURFACES = 20_000;

  /** The most blocks of one body's voxels, hidden ones included. */
  public static final int MAX_BLOCKS = 20_000_000;

  /** The most bytes of all frames together, before compression. */
  public static final int MAX_BYTES = 200_000_000;

  /** About what a frame adds to the page's index. */
  private static final int BYTES_PER_FRAME = 500;

  /** What the page reads first. */
  private record Index(
      String title,
      List<String> notes,
      @Nullable Region region,
      List<String> ids,
      ShapeTable.Stored table,
      List<FrameWriter.Stored> frames) {}

  private final String title;
  private final Region region;
  private final Data data = new Data();
  private final ShapeTable table = new ShapeTable(data);
  private final Numbering<String> ids = new Numbering<>();
  private final List<FrameWriter.Stored> frames = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private long indexBytes;

  /** Creates a recording of whole worlds. */
  public Recording(String title) {
    this(title, Region.EVERYWHERE);
  }

  /**
   * Creates a recording of the bodies whose bounds reach a region. Meshes, height fields, voxels
   * and compounds that are larger than the region are cut down to about its size.
   */
  public Recording(String title, Region region) {
    this.title = title;
    this.region = region;
  }

  /**
   * Adds a frame that is numbered by the world's count of ticks, and in which a body's id is its
   * user data and its handle.
   *
   * @throws TooLargeException if the frame is past a limit; the earlier ones can still be written
   */
  public void add(World world) {
    add(world, world.tickCount(), body -> world.userData(body) + " (handle " + body + ")");
  }

  /**
   * Adds a frame with the world's bodies as they stand, and its last tick's contacts.
   *
   * @param idOfBody names each handle; the page follows a body from frame to frame by this name
   * @throws TooLargeException if the frame is past a limit; the earlier ones can still be written
   */
  public void add(World world, long number, LongFunction<String> idOfBody) {
    FrameWriter.Stored frame =
        new FrameWriter(world, data)
            .write(number, region, table, body -> numberOf(idOfBody.apply(body)));
    indexBytes += BYTES_PER_FRAME;
    TooLargeException.check(data.size() + table.size() + indexBytes, MAX_BYTES, "bytes of data");
    frames.add(frame);
  }

  /** Adds a line of text for the page to show under its title. */
  public void note(String text) {
    notes.add(text);
  }

  /** Returns the number of frames. */
  public int size() {
    return frames.size();
  }

  /**
   * Writes the page. A file of that name is replaced only once the new page is whole.
   *
   * @throws IllegalStateException if there is no frame
   */
  public void writeTo(Path file) throws IOException {
    if (frames.isEmpty()) {
      throw new IllegalStateException("add a frame before writing the page");
    }
    Region shown = region.isEverywhere() ? null : region;
    Page.write(new Index(title, notes, shown, ids.values(), table.store(), frames), data, file);
  }

  static void checkShapes(long count) {
    TooLargeException.check(count, MAX_SHAPES, "shapes in a frame");
  }

  private int numberOf(String id) {
    int known = ids.size();
    int number = ids.of(id);
    indexBytes += number == known ? id.length() + "\"\",".length() : 0;
    return number;
  }
}
