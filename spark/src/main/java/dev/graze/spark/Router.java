package dev.graze.spark;

import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.graze.files.Body;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.agrona.collections.Hashing;
import org.agrona.collections.Int2ObjectHashMap;
import scala.Tuple2;

/**
 * Sorts packed bodies into parcels for the tiles, which {@link TileTask} opens.
 *
 * <p>An entry of a parcel is a byte of early axes and a body, or {@link #NAME} and a body's frame
 * and id. Two bodies with one id may be far apart, so each name also goes to a tile that its hash
 * picks, in the same shuffle.
 */
final class Router implements Iterator<Tuple2<Integer, byte[]>> {
  static final int NAME = -1;

  /** Bounds the memory of a task, and still fills the parcels when there are many tiles. */
  private static final int BATCH_BYTES = 1 << 24;

  private static final int FIRST_CAPACITY = 256;

  private final Iterator<byte[]> blocks;
  private final Tiling tiling;
  private final Bounds bounds = new Bounds();
  private final Int2ObjectHashMap<Output> parcels = new Int2ObjectHashMap<>();
  private Iterator<Tuple2<Integer, byte[]>> ready = Collections.emptyIterator();
  private long bytes;

  Router(Iterator<byte[]> blocks, Tiling tiling) {
    this.blocks = blocks;
    this.tiling = tiling;
  }

  @Override
  public boolean hasNext() {
    if (!ready.hasNext()) {
      ready = routeBatch().iterator();
    }
    return ready.hasNext();
  }

  @Override
  public Tuple2<Integer, byte[]> next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    return ready.next();
  }

  private List<Tuple2<Integer, byte[]>> routeBatch() {
    bytes = 0;
    while (bytes < BATCH_BYTES && blocks.hasNext()) {
      var block = new Input(blocks.next());
      while (BodyCodec.hasMore(block)) {
        route(block);
      }
    }
    List<Tuple2<Integer, byte[]>> batch = new ArrayList<>();
    parcels.forEachInt((tile, parcel) -> batch.add(new Tuple2<>(tile, parcel.toBytes())));
    parcels.clear();
    return batch;
  }

  private void route(Input block) {
    int start = block.position();
    Body body = BodyCodec.read(block);
    int length = block.position() - start;
    tiling.visit(
        bounds.of(body),
        (tile, earlyAxes) -> {
          entry(tile, earlyAxes).writeBytes(block.getBuffer(), start, length);
          bytes += length;
        });
    long frame = body.frame().orElse(0);
    int hash = Hashing.hash(Hashing.hash(frame) + (long) body.id().hashCode());
    Output name = entry(Math.floorMod(hash, tiling.tiles()), NAME);
    name.writeVarLong(frame, false);
    name.writeString(body.id());
  }

  private Output entry(int tile, int kind) {
    Output parcel = parcels.computeIfAbsent(tile, (int _) -> new Output(FIRST_CAPACITY, -1));
    parcel.writeByte(kind);
    return parcel;
  }
}
