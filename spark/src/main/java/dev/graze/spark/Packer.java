package dev.graze.spark;

import com.esotericsoftware.kryo.io.Output;
import dev.graze.files.BadSceneException;
import dev.graze.files.Body;
import dev.graze.spark.BodySource.Remarks;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * Packs a source's bodies into blocks, so that Spark handles one object for thousands of them.
 *
 * <p>A bad row ends the blocks and is noted in the last. If it were thrown, Spark would retry it,
 * and would report whichever task failed soonest in place of the input's first fault.
 */
final class Packer implements Iterator<Packer.Block> {
  private static final int BLOCK_BYTES = 1 << 18;

  /**
   * What a source has given so far.
   *
   * @param framedId the id of some body with a frame number
   * @param unframedId the id of some body without one
   */
  record Tally(
      long bodies,
      @Nullable String framedId,
      @Nullable String unframedId,
      @Nullable String fault,
      Remarks remarks)
      implements Serializable {}

  @SuppressWarnings("ArrayRecordComponent")
  record Block(byte[] bodies, Tally soFar) implements Serializable {}

  private final BodySource source;
  private final Output out = new Output(BLOCK_BYTES, -1);
  private long bodies;
  private @Nullable String framedId;
  private @Nullable String unframedId;
  private @Nullable String fault;
  private boolean ended;

  Packer(BodySource source) {
    this.source = source;
  }

  @Override
  public boolean hasNext() {
    return !ended;
  }

  @Override
  public Block next() {
    if (ended) {
      throw new NoSuchElementException();
    }
    out.clear();
    try {
      while (!ended && out.position() < BLOCK_BYTES) {
        pack(source.next());
      }
    } catch (BadSceneException e) {
      fault = e.getMessage();
      ended = true;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Block(
        out.toBytes(), new Tally(bodies, framedId, unframedId, fault, source.remarks()));
  }

  private void pack(@Nullable Body body) {
    if (body == null) {
      ended = true;
      return;
    }
    BodyCodec.write(body, out);
    bodies++;
    if (body.frame().isPresent()) {
      framedId = framedId == null ? body.id() : framedId;
    } else {
      unframedId = unframedId == null ? body.id() : unframedId;
    }
  }
}
