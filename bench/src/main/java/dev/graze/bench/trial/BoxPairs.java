package dev.graze.bench.trial;

import dev.graze.BoxArrays;
import dev.graze.Broadphase;
import dev.graze.scenes.Scene;
import dev.graze.shape.Box;
import java.util.function.LongToIntFunction;
import java.util.stream.IntStream;

/** The pairs of boxes in drift whose bounds overlap: what a narrowphase is really asked. */
public final class BoxPairs {
  private final Scene scene;
  private final long[] pairs;

  /** Takes the pairs from drift with this many bodies. */
  public BoxPairs(int bodies, long seed) {
    var bounds = new MovingBounds(bodies, seed);
    scene = bounds.scene();
    var found = new Broadphase();
    pairs =
        IntStream.range(0, found.findPairs(bounds.corners(), bodies))
            .filter(i -> scene.shape(found.a(i)) instanceof Box)
            .filter(i -> scene.shape(found.b(i)) instanceof Box)
            .mapToLong(i -> Answer.pair(found.a(i), found.b(i)))
            .toArray();
  }

  /** Returns the number of pairs. */
  public int count() {
    return pairs.length;
  }

  /** Packs the first box of each pair. */
  public BoxArrays first() {
    return pack(Answer::first);
  }

  /** Packs the second box of each pair. */
  public BoxArrays second() {
    return pack(Answer::second);
  }

  double margin(int pair) {
    return Solid.margin(scene, pairs[pair]);
  }

  private BoxArrays pack(LongToIntFunction side) {
    var boxes =
        new BoxArrays(new double[3 * count()], new float[4 * count()], new float[3 * count()]);
    for (int i = 0; i < count(); i++) {
      int body = side.applyAsInt(pairs[i]);
      System.arraycopy(scene.positions(), 3 * body, boxes.positions(), 3 * i, 3);
      System.arraycopy(scene.rotations(), 4 * body, boxes.rotations(), 4 * i, 4);
      var box = (Box) scene.shape(body);
      boxes.halfExtents()[3 * i] = box.halfX();
      boxes.halfExtents()[3 * i + 1] = box.halfY();
      boxes.halfExtents()[3 * i + 2] = box.halfZ();
    }
    return boxes;
  }
}
