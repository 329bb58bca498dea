package dev.graze.bench.peer;

import java.util.Arrays;

/**
 * A peer's contacts, copied to Java arrays. Those between two resting bodies are kept from tick to
 * tick, so a peer may let bodies sleep and still, like Graze, list every contact.
 */
final class ContactCache {
  /** Depth, normal and position. */
  private static final int FLOATS_PER_POINT = 7;

  private final int[] lastChange;
  private final int lag;
  private int tick;
  private int changed;

  private int points;
  private int[] bodies = new int[2];
  private float[] geometry = new float[FLOATS_PER_POINT];

  /** Serves a peer in whose contacts a move shows {@code lag} ticks late. */
  ContactCache(int bodyCount, int lag) {
    this.lastChange = new int[bodyCount];
    this.lag = lag;
  }

  /** Starts a tick in which no body has changed yet. */
  void beginTick() {
    tick++;
    changed = 0;
  }

  /** Notes, once, that a body was added or moved in this tick. */
  void markChanged(int id) {
    lastChange[id] = tick;
    changed++;
  }

  /** Forgets the contacts of changed bodies, which the peer is about to report anew. */
  void dropStale() {
    int kept = 0;
    for (int i = 0; i < points; i++) {
      if (!wants(a(i), b(i))) {
        System.arraycopy(bodies, 2 * i, bodies, 2 * kept, 2);
        System.arraycopy(
            geometry, FLOATS_PER_POINT * i, geometry, FLOATS_PER_POINT * kept, FLOATS_PER_POINT);
        kept++;
      }
    }
    points = kept;
  }

  boolean hasChanged(int id) {
    return wantsAll() || lastChange[id] >= tick - lag;
  }

  /** Returns whether every body has changed, which saves looking any up. */
  boolean wantsAll() {
    return changed == lastChange.length;
  }

  /** Returns whether this pair must be reported, if it touches. No other pair may be. */
  boolean wants(int a, int b) {
    return hasChanged(a) || hasChanged(b);
  }

  /** Adds a point of the contact between two bodies, given its depth, normal and position. */
  void add(int a, int b, float depth, float nx, float ny, float nz, float x, float y, float z) {
    if (2 * points == bodies.length) {
      bodies = Arrays.copyOf(bodies, 2 * bodies.length);
      geometry = Arrays.copyOf(geometry, 2 * geometry.length);
    }
    bodies[2 * points] = a;
    bodies[2 * points + 1] = b;
    int at = FLOATS_PER_POINT * points++;
    geometry[at] = depth;
    geometry[at + 1] = nx;
    geometry[at + 2] = ny;
    geometry[at + 3] = nz;
    geometry[at + 4] = x;
    geometry[at + 5] = y;
    geometry[at + 6] = z;
  }

  /** Returns the number of contact points. With manifolds, a pair may have several. */
  int points() {
    return points;
  }

  /** Returns the id of a point's first body. */
  int a(int point) {
    return bodies[2 * point];
  }

  /** Returns the id of a point's second body. */
  int b(int point) {
    return bodies[2 * point + 1];
  }

  float depth(int point) {
    return geometry[FLOATS_PER_POINT * point];
  }

  /** Reads every contact, and returns a sum that depends on all of them. */
  double readAll() {
    double sum = 0;
    for (int i = 0; i < points; i++) {
      float point = a(i) ^ b(i);
      for (int k = 0; k < FLOATS_PER_POINT; k++) {
        point += geometry[FLOATS_PER_POINT * i + k];
      }
      sum += point;
    }
    return sum;
  }
}
