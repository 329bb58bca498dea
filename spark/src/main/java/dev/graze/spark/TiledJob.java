package dev.graze.spark;

import com.esotericsoftware.kryo.io.Input;
import dev.graze.files.FrameContacts;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.util.CollectionAccumulator;

/**
 * Plans the tiles, shuffles the bodies to them, and detects in each.
 *
 * @param tiles one element in each partition, which is computed when it is asked for
 * @param loads gains an element for each tile that is computed
 */
record TiledJob(
    JavaRDD<List<FrameContacts>> tiles, boolean hasFrames, CollectionAccumulator<Load> loads) {
  /** The size of a tile, copies of its neighbours' bodies included. */
  record Load(int bodies, long contacts) implements Serializable {}

  /** With this many, a tile's size is off by about 6%. */
  private static final int SAMPLES_PER_TILE = 256;

  /** These two bound what the driver holds, whatever the input's size. */
  private static final int MAX_SAMPLES = 1 << 19;

  private static final int MAX_TILES = 1 << 14;

  static TiledJob of(PackedScene scene, int bodiesPerTask) {
    Tiling tiling = plan(scene, bodiesPerTask);
    boolean hasFrames = scene.hasFrames();
    JavaRDD<byte[]> blocks = scene.blocks();
    CollectionAccumulator<Load> loads = blocks.context().collectionAccumulator();
    JavaRDD<List<FrameContacts>> tiles =
        blocks
            .mapPartitionsToPair(partition -> new Router(partition, tiling))
            .partitionBy(new HashPartitioner(tiling.tiles()))
            .values()
            .mapPartitions(
                parcels -> {
                  var task = new TileTask(hasFrames);
                  while (parcels.hasNext()) {
                    task.open(parcels.next());
                  }
                  List<FrameContacts> frames = task.detect();
                  long contacts = frames.stream().mapToLong(f -> f.contacts().size()).sum();
                  loads.add(new Load(task.bodies(), contacts));
                  return List.of(frames).iterator();
                });
    return new TiledJob(tiles, hasFrames, loads);
  }

  private static Tiling plan(PackedScene scene, int bodiesPerTask) {
    int wanted = Math.clamp(Math.ceilDiv(scene.size(), bodiesPerTask), 1, MAX_TILES);
    if (wanted == 1) {
      return TilePlanner.plan(List.of(), 1);
    }
    double share =
        (double) Math.min(wanted * SAMPLES_PER_TILE, MAX_SAMPLES) / (double) scene.size();
    return TilePlanner.plan(
        scene
            .blocks()
            .mapPartitionsWithIndex((seed, blocks) -> sample(blocks, share, seed), false)
            .collect(),
        wanted);
  }

  private static Iterator<double[]> sample(Iterator<byte[]> blocks, double share, int seed) {
    var random = new SplittableRandom(seed);
    var bounds = new Bounds();
    List<double[]> sample = new ArrayList<>();
    while (blocks.hasNext()) {
      var block = new Input(blocks.next());
      while (BodyCodec.hasMore(block)) {
        var body = BodyCodec.read(block);
        if (random.nextDouble() < share) {
          sample.add(bounds.of(body));
        }
      }
    }
    return sample.iterator();
  }
}
