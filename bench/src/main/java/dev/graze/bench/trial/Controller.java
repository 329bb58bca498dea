package dev.graze.bench.trial;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One engine's character controller, for the {@link Walks#WALKER}. */
public interface Controller extends AutoCloseable {
  /** Puts the capsule's centre somewhere, just above a floor. */
  void place(Vector3dc position);

  /** Moves for one tick, reads the centre into {@code dest}, and says whether it is on ground. */
  boolean move(Vector3dc motion, Vector3d dest);

  @Override
  void close();
}
