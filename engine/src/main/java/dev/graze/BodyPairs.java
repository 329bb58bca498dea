package dev.graze;

import dev.graze.internal.store.Bodies;
import dev.graze.internal.support.Pair;
import java.util.Objects;

/**
 * Pairs of bodies from a world's last tick, read by index. In each, a's handle is below b's, and
 * they are sorted by a and then by b. The next tick replaces them; nothing else does, so bodies may
 * be moved or removed while they are read.
 */
public sealed class BodyPairs permits Contacts {
  private final Bodies bodies;
  private long[] pairs = new long[0];
  private int size;

  BodyPairs(Bodies bodies) {
    this.bodies = bodies;
  }

  final void show(long[] pairs, int size) {
    this.pairs = pairs;
    this.size = size;
  }

  /** Returns the number of pairs. */
  public final int size() {
    return size;
  }

  /** Says whether there is no pair. */
  public final boolean isEmpty() {
    return size == 0;
  }

  /** Returns the first body of pair {@code i}. It may have been removed. */
  public final long a(int i) {
    return bodies.handles.handle(Pair.first(pairs[checked(i)]));
  }

  /** Returns the second body of pair {@code i}. It may have been removed. */
  public final long b(int i) {
    return bodies.handles.handle(Pair.second(pairs[checked(i)]));
  }

  /** Returns the user data of the first body of pair {@code i}, even if it has been removed. */
  public final long userDataA(int i) {
    return bodies.userData[Pair.first(pairs[checked(i)])];
  }

  /** Returns the user data of the second body of pair {@code i}, even if it has been removed. */
  public final long userDataB(int i) {
    return bodies.userData[Pair.second(pairs[checked(i)])];
  }

  final int checked(int i) {
    return Objects.checkIndex(i, size);
  }
}
