package dev.graze.spark;

import dev.graze.files.BadCellException;
import dev.graze.files.BadSceneException;
import dev.graze.files.Column;
import dev.graze.spark.BodySource.Remarks;
import dev.graze.spark.Packer.Block;
import dev.graze.spark.Packer.Tally;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;

/** An input that has been read, once, and now lies packed on the executors' disks. */
final class PackedScene {
  private final JavaRDD<Block> blocks;
  private final Remarks known;
  private final List<Tally> tallies;

  /**
   * Runs the pass over the input.
   *
   * @param known what is known before any row has been read
   */
  PackedScene(JavaRDD<Block> blocks, Remarks known) {
    this.blocks = blocks.persist(StorageLevel.DISK_ONLY());
    this.known = known;
    tallies =
        blocks
            .mapPartitions(
                partition -> {
                  Block last = partition.next();
                  while (partition.hasNext()) {
                    last = partition.next();
                  }
                  return List.of(last.soFar()).iterator();
                })
            .collect();
  }

  /** Returns this scene, or discards it and throws its first fault. */
  PackedScene checked() throws BadSceneException {
    Optional<String> fault = first(Tally::fault).or(this::missingFrame);
    if (fault.isPresent()) {
      discard();
      throw new BadSceneException(fault.get());
    }
    return this;
  }

  private Optional<String> missingFrame() {
    Optional<String> unframed = first(Tally::unframedId);
    return first(Tally::framedId)
        .map(id -> "no value, but " + BadCellException.quote(id) + " has a frame number")
        .map(cause -> new BadCellException(Column.FRAME, cause).getMessage())
        .flatMap(cause -> unframed.map(id -> BodySource.withId(cause, id)));
  }

  private Optional<String> first(Function<Tally, @Nullable String> part) {
    return tallies.stream().map(part).filter(Objects::nonNull).findFirst();
  }

  void discard() {
    blocks.unpersist(false);
  }

  /** Returns one for each partition, in order. */
  List<Tally> tallies() {
    return tallies;
  }

  /** Returns runs of bodies for {@link BodyCodec}. */
  JavaRDD<byte[]> blocks() {
    return blocks.map(Block::bodies);
  }

  long size() {
    return tallies.stream().mapToLong(Tally::bodies).sum();
  }

  boolean hasFrames() {
    return size() == 0
        ? remarks().anyMatch(Remarks::hasFrameColumn)
        : first(Tally::framedId).isPresent();
  }

  List<String> ignoredColumns() {
    return remarks().flatMap(remarks -> remarks.ignoredColumns().stream()).distinct().toList();
  }

  private Stream<Remarks> remarks() {
    return Stream.concat(Stream.of(known), tallies.stream().map(Tally::remarks));
  }
}
