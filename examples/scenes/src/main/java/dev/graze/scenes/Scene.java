package dev.graze.scenes;

import dev.graze.shape.Shape;
import java.util.BitSet;

/**
 * Moving bodies, known by their indices from 0 to {@code size() - 1}. To follow a scene, an engine
 * adds every body, and after each {@link #advance()} applies {@link #removed()}, {@link #added()}
 * and {@link #moved()} in that order.
 */
public final class Scene {
  private final Bodies bodies;
  private final Schedule schedule;
  private final BitSet movers = new BitSet();
  private final Batch removed;
  private final Batch added;
  private final Batch moved;

  Scene(Bodies bodies, Schedule schedule) {
    this.bodies = bodies;
    this.schedule = schedule;
    movers.set(0, bodies.count);
    movers.andNot(bodies.statics);
    removed = new Batch(bodies);
    added = new Batch(bodies);
    moved = new Batch(bodies);
  }

  /** Returns the number of bodies, which never changes. */
  public int size() {
    return bodies.count;
  }

  /** Returns a body's shape. */
  public Shape shape(int body) {
    return bodies.shapes[body];
  }

  /** Returns whether a body is static. Such a body never moves. */
  public boolean isStatic(int body) {
    return bodies.statics.get(body);
  }

  /** Returns the live array of x, y and z for each body. It is read only. */
  public double[] positions() {
    return bodies.positions;
  }

  /** Returns the live array of a unit quaternion's x, y, z and w for each body. It is read only. */
  public float[] rotations() {
    return bodies.rotations;
  }

  /** Computes one tick of motion, and makes the shapes of the bodies that it adds. */
  public void advance() {
    removed.clear();
    added.clear();
    moved.clear();
    schedule.plan(movers, removed, added);
    if (movers.cardinality() == bodies.count) {
      for (int body = 0; body < bodies.count; body++) {
        bodies.step(body);
      }
      moved.holdEveryone();
    } else {
      for (int body = movers.nextSetBit(0); body >= 0; body = movers.nextSetBit(body + 1)) {
        bodies.step(body);
        moved.append(body);
      }
    }
  }

  /** Returns the bodies that left in this tick, with their last poses. */
  public Batch removed() {
    return removed;
  }

  /** Returns the bodies that are new in this tick. Each takes the index of one that left. */
  public Batch added() {
    return added;
  }

  /** Returns, in ascending order, the bodies that moved or teleported in this tick. None is new. */
  public Batch moved() {
    return moved;
  }
}
