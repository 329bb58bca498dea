package dev.graze.bench.trial;

import dev.graze.bench.trial.Stage.Placed;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntConsumer;
import org.agrona.collections.LongArrayList;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** A question, the probes at which a step asks it, and what an engine finds there. */
public final class Search {
  /** The probes in a step. Every step has new ones, so no engine has them in its caches. */
  public static final int PROBES = 1000;

  /** A peer's cast ends a small gap short of a body, which is a long way on a shallow path. */
  private static final double CAST_TOLERANCE = 0.05;

  /** Holds x, y and z for each probe. */
  public final double[] positions = new double[3 * PROBES];

  /** Holds a unit vector for each probe. */
  public final double[] directions = new double[3 * PROBES];

  /** Holds a unit quaternion's x, y, z and w for each probe. */
  public final float[] rotations = new float[4 * PROBES];

  private final Question question;
  private final Placer placer;
  private final SplittableRandom random;
  private final double[] distances = new double[PROBES];
  private final LongArrayList touches = new LongArrayList();
  private double sum;

  /** Makes a search whose probes follow from the seed. */
  public Search(Question question, Placer placer, long seed) {
    this.question = question;
    this.placer = placer;
    random = new SplittableRandom(seed);
  }

  /** Returns what is asked. */
  public Question question() {
    return question;
  }

  /** Returns the work of asking about each probe in turn. */
  public static Runnable each(IntConsumer ask) {
    return () -> {
      for (int probe = 0; probe < PROBES; probe++) {
        ask.accept(probe);
      }
    };
  }

  /** Notes a body at a distance. The least distance of a probe is kept. */
  public void hit(int probe, long body, double distance) {
    distances[probe] = Math.min(distances[probe], distance);
    sum += distance + (double) body;
  }

  /** Returns whether a probe has had a {@link #hit}. */
  public boolean hasHit(int probe) {
    return distances[probe] < Double.POSITIVE_INFINITY;
  }

  /** Notes a body, by its index on the stage, that touches a probe's shape. */
  public void touch(int probe, int body) {
    // Complemented, so that it is never taken for a pair of a tick.
    touches.addLong(~((long) probe << Integer.SIZE | body));
  }

  /** Notes a {@link #touch} with its depth and normal. */
  public void contact(int probe, int body, double depth, double x, double y, double z) {
    touch(probe, body);
    sum += depth + x + y + z;
  }

  /** Draws new probes, and forgets what was found. */
  void next() {
    var position = new Vector3d();
    var direction = new Vector3d();
    var rotation = new Quaternionf();
    for (int probe = 0; probe < PROBES; probe++) {
      placer.place(random, position, direction, rotation);
      direction.normalize();
      for (int axis = 0; axis < 3; axis++) {
        positions[3 * probe + axis] = position.get(axis);
        directions[3 * probe + axis] = direction.get(axis);
      }
      rotations[4 * probe] = rotation.x;
      rotations[4 * probe + 1] = rotation.y;
      rotations[4 * probe + 2] = rotation.z;
      rotations[4 * probe + 3] = rotation.w;
    }
    Arrays.fill(distances, Double.POSITIVE_INFINITY);
    touches.clear();
    sum = 0;
  }

  /** Returns a number that depends on all that was found. */
  double sum() {
    return sum + touches.size();
  }

  Answer answer() {
    return findsTouches()
        ? Answer.of(touches.longStream())
        : Answer.ofDistances(
            question instanceof Question.Cast ? CAST_TOLERANCE : Comparison.ROUNDING, distances);
  }

  private boolean findsTouches() {
    return question instanceof Question.Overlap || question instanceof Question.Contacts;
  }

  static boolean isTouch(long item) {
    return item < 0;
  }

  /** Returns how far the probe and the body of a {@link #touch} are from just touching. */
  double margin(Stage stage, long item) {
    var shape =
        switch (question) {
          case Question.Overlap overlap -> overlap.shape();
          case Question.Contacts contacts -> contacts.shape();
          default -> throw new IllegalStateException(question + " finds no touches");
        };
    return Solid.margin(
        Placed.at(shape, positions, rotations, Answer.first(~item)),
        stage.body(Answer.second(~item)));
  }
}
