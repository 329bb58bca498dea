package dev.graze.arena.game;

import dev.graze.arena.loop.Command.Action;
import dev.graze.shape.Capsule;
import org.joml.Vector3d;

/** What the server knows of one player. It is kept for the next one who joins with its number. */
final class Player {
  static final Capsule SHAPE = new Capsule(0.4f, 0.5f);
  static final int FULL_HEALTH = 100;

  private static final double EYE_ABOVE_CENTRE = 0.6;

  final int number;

  /** The handle, or 0 while the player is away. */
  long body;

  float heading;
  float pitch;
  double fallSpeed;
  int health;

  /** What the player does in this tick: WALK, SHOOT or LAUNCH. */
  Action action = Action.WALK;

  double seenTick;
  final Vector3d position = new Vector3d();

  Player(int number) {
    this.number = number;
  }

  boolean isPresent() {
    return body != 0;
  }

  Vector3d eye(Vector3d dest) {
    return position.add(0, EYE_ABOVE_CENTRE, 0, dest);
  }

  Vector3d aim(Vector3d dest) {
    double level = Math.cos(pitch);
    return dest.set(level * Math.cos(heading), Math.sin(pitch), level * Math.sin(heading));
  }
}
