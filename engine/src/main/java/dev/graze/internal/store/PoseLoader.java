package dev.graze.internal.store;

import dev.graze.internal.support.Argument;
import dev.graze.internal.support.ArrayChecks;
import dev.graze.internal.support.Capacity;
import dev.graze.internal.support.Checks;
import dev.graze.internal.support.Pair;
import dev.graze.internal.support.Refusals;
import dev.graze.internal.support.Workers;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Sets many poses at once: checks them all, and only then writes them. The input is taken in
 * blocks, and one whose bodies were added one after another is handled as a whole.
 *
 * <p>Threads check different blocks of the input, but write different ranges of bodies. A body that
 * is named twice is thus written by one thread, in order.
 */
public final class PoseLoader {
  static final int BLOCK = 512;

  private static final int POSES_PER_SLICE = 4096;
  private static final long[] NO_HANDLES = {};
  private static final double[] NO_POSITIONS = {};

  /** What the check found out about a block. */
  private static final byte SCATTERED = 0;

  private static final byte CONSECUTIVE = 1;
  private static final byte CONSECUTIVE_UNTURNED = 2;

  private final Bodies bodies;
  private final Workers workers;
  private final Workers.Job checkJob = (slice, _) -> check(slice);
  private final Workers.Job writeJob = (slice, _) -> write(slice);
  private final PoseWriter[] writers;

  private byte[] blockKinds = new byte[0];
  private long[] handles = NO_HANDLES;
  private double[] positions = NO_POSITIONS;
  private float @Nullable [] rotations;
  private int count;
  private int slices;
  private volatile boolean needsRescaling;

  public PoseLoader(Bodies bodies, Workers workers) {
    this.bodies = bodies;
    this.workers = workers;
    writers = new PoseWriter[workers.count()];
    Arrays.setAll(writers, _ -> new PoseWriter(bodies));
  }

  /** Sets positions, and rotations unless they are null. */
  public void load(long[] handles, double[] positions, float @Nullable [] rotations, int count) {
    Checks.count(count);
    Checks.length(Argument.BODIES, handles.length, count);
    Checks.length(Argument.POSITIONS, positions.length, 3L * count);
    if (rotations != null) {
      Checks.length(Argument.ROTATIONS, rotations.length, 4L * count);
    }
    if (blockKinds.length <= count / BLOCK) {
      blockKinds = new byte[Capacity.withHeadroom(count / BLOCK)];
    }
    this.handles = handles;
    this.positions = positions;
    this.rotations = rotations;
    this.count = count;
    slices = workers.slices(count, POSES_PER_SLICE);
    needsRescaling = false;
    try {
      workers.run(checkJob, slices);
      bodies.markTouched();
      workers.run(writeJob, slices);
      logChanges();
    } finally {
      this.handles = NO_HANDLES;
      this.positions = NO_POSITIONS;
      this.rotations = null;
    }
  }

  private void check(int slice) {
    int blocks = Math.ceilDiv(count, BLOCK);
    int end = Workers.sliceStart(slice + 1, slices, blocks);
    for (int block = Workers.sliceStart(slice, slices, blocks); block < end; block++) {
      blockKinds[block] = checkBlock(block * BLOCK, Math.min(count, (block + 1) * BLOCK));
    }
  }

  private byte checkBlock(int from, int to) {
    boolean consecutive = bodies.handles.areConsecutive(handles, from, to);
    for (int i = from; !consecutive && i < to; i++) {
      if (!bodies.handles.isLive(handles[i])) {
        throw Refusals.handle(Argument.BODIES, i, handles[i]);
      }
    }
    ArrayChecks.coordinates(Argument.POSITIONS, positions, 3 * from, 3 * to);
    int first = Pair.first(handles[from]);
    // Rotations that equal those stored are known to be valid.
    if (consecutive
        && (rotations == null
            || Arrays.equals(
                rotations,
                4 * from,
                4 * to,
                bodies.rotations,
                4 * first,
                4 * (first + to - from)))) {
      return CONSECUTIVE_UNTURNED;
    }
    if (rotations != null && ArrayChecks.rotations(rotations, from, to)) {
      needsRescaling = true;
    }
    return consecutive ? CONSECUTIVE : SCATTERED;
  }

  private void write(int slice) {
    // Whole words of the changed set, so that no two threads write the same one.
    int words = Math.ceilDiv(bodies.handles.bound(), 64);
    int ownFrom = 64 * Workers.sliceStart(slice, slices, words);
    int ownTo = 64 * Workers.sliceStart(slice + 1, slices, words);
    PoseWriter writer = writers[slice];
    writer.begin(needsRescaling);
    for (int from = 0; from < count; from += BLOCK) {
      int to = Math.min(count, from + BLOCK);
      if (blockKinds[from / BLOCK] == SCATTERED) {
        writer.writeScattered(handles, positions, rotations, from, to, ownFrom, ownTo);
        continue;
      }
      int shift = Pair.first(handles[from]) - from;
      int first = Math.max(from, ownFrom - shift);
      int size = Math.min(to, ownTo - shift) - first;
      if (size > 0) {
        writer.writePositions(positions, first, first + shift, size);
        // An earlier block may have named the same bodies, and turned them.
        if (rotations != null
            && (blockKinds[from / BLOCK] == CONSECUTIVE || writer.mayHaveTurned(first + shift))) {
          writer.writeRotations(rotations, first, first + shift, size);
        }
      }
    }
  }

  private void logChanges() {
    for (int i = 0; i < count && !bodies.log.isOverflowed(); i++) {
      int index = Pair.first(handles[i]);
      if (bodies.changed.contains(index)) {
        bodies.log.add(index);
      }
    }
  }
}
