package dev.graze.internal.history;

import dev.graze.internal.index.BodyIndex;
import dev.graze.internal.store.BoxSet;
import dev.graze.internal.store.ChangeLog;
import dev.graze.internal.store.Identity;
import dev.graze.internal.support.Bits;
import dev.graze.internal.support.Workers;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Numbered slots, each a body's pose and {@link Identity} in the past, and an index over them. */
public abstract class Layer implements BoxSet {
  double[] positions = new double[0];
  float[] rotations = new float[0];

  /** A number in {@link Identities}. */
  int[] identities = new int[0];

  final Bits members = new Bits();
  final ChangeLog log = new ChangeLog();
  int size;

  private volatile @Nullable BodyIndex index;

  /** Returns the index, which is made when first needed. Any number of readers may ask. */
  public final BodyIndex index() {
    BodyIndex made = index;
    return made != null ? made : makeIndex();
  }

  private synchronized BodyIndex makeIndex() {
    BodyIndex made = index;
    if (made == null) {
      // The world's workers serve one caller at a time, and readers may build several of these.
      made = new BodyIndex(this, new Workers(1));
      index = made;
    }
    return made;
  }

  @Override
  public final Bits members() {
    return members;
  }

  @Override
  public final int size() {
    return size;
  }

  @Override
  public final ChangeLog log() {
    return log;
  }

  /** Brings what decides whether a slot is wanted into the cache. */
  @Override
  public int prefetch(int[] slots, int from, int to, boolean withHandles) {
    int bits = 0;
    for (int k = from; k < to; k++) {
      bits ^= identities[slots[k]] ^ (int) Double.doubleToRawLongBits(positions[3 * slots[k] + 1]);
    }
    return bits;
  }

  void resize(int capacity) {
    positions = Arrays.copyOf(positions, 3 * capacity);
    rotations = Arrays.copyOf(rotations, 4 * capacity);
    identities = Arrays.copyOf(identities, capacity);
    members.reserve(capacity);
  }

  /** Copies the poses of consecutive bodies into consecutive slots. */
  final void copyPoses(
      double[] fromPositions, float[] fromRotations, int from, int slot, int count) {
    System.arraycopy(fromPositions, 3 * from, positions, 3 * slot, 3 * count);
    System.arraycopy(fromRotations, 4 * from, rotations, 4 * slot, 4 * count);
  }
}
