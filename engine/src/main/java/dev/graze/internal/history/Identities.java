package dev.graze.internal.history;

import dev.graze.internal.store.Bodies;
import dev.graze.internal.store.Identity;
import dev.graze.internal.support.Capacity;
import java.util.Arrays;
import org.agrona.collections.IntArrayList;

/** A pool of numbered {@link Identity} objects, which many ticks share. */
final class Identities {
  private final IntArrayList free = new IntArrayList();
  private Identity[] all = new Identity[0];
  private int used;

  Identity get(int number) {
    return all[number];
  }

  /** Returns the number of a new record of a body. */
  int record(Bodies bodies, int index) {
    int number = free.isEmpty() ? used++ : free.fastUnorderedRemove(free.size() - 1);
    if (number == all.length) {
      all = Arrays.copyOf(all, Capacity.withHeadroom(number));
      for (int made = number; made < all.length; made++) {
        all[made] = new Identity();
      }
      free.ensureCapacity(all.length);
    }
    all[number].readFrom(bodies, index);
    return number;
  }

  void release(int number) {
    all[number].clear();
    free.addInt(number);
  }

  void clear() {
    while (used > 0) {
      all[--used].clear();
    }
    free.clear();
  }
}
