package dev.graze.scenes;

import java.util.Arrays;
import java.util.Locale;

/**
 * The scenes. Unless one says otherwise, half its bodies are spheres of radius 0.25 to 0.75 and
 * half are randomly turned boxes with half extents in that range. They come in no spatial order,
 * and each keeps a velocity of up to 0.05 an axis a tick, turning back at the walls. Boxes spin by
 * up to 0.02 rad a tick in clusters, sizes, wall, islands and churn.
 */
public enum SceneKind {
  /** Uniform in a cube with a volume of 16 a body: about 0.22 contacts a body. */
  DRIFT,
  /** Upright bodies that walk on body 0, a static ground box with an area of 8 a body. */
  CROWD,
  /** 32 Gaussian hot spots of very unequal size, whose cores are 8 times as dense as drift. */
  CLUSTERS,
  /** Aligned unit cubes that jiggle in stacks: about 1 contact a body. */
  PILE,
  /** Drift with 0.05% of the bodies up to 30 times larger, and 10 rods that span the world. */
  SIZES,
  /** Drift in which a slowly changing 5% of the bodies move. */
  SLEEPY,
  /** Drift's density in a slab 2 units thick. The thin axis is the seed modulo 3. */
  WALL,
  /** 8 drift cubes 10,000 units apart, and 20 lone bodies a million units out. */
  ISLANDS,
  /** Drift with 2% of the bodies removed, 2% added and 2% teleported each tick. */
  CHURN,
  /**
   * Drift with randomly turned spheres, boxes, capsules, cylinders, cones and hulls in equal
   * shares. The hulls have 8 to 20 corners, and come from a pool of 256.
   */
  MIXED,
  /**
   * Upright capsules that walk on body 0, a static height field with an area of 8 a body. The next
   * 1% of the bodies are static, half-buried meshes, which the capsules walk through.
   */
  TERRAIN;

  /** The most bodies that a scene can have. */
  public static final int MAX_BODIES = 10_000_000;

  /**
   * Returns the kind with this name, in any letter case.
   *
   * @throws IllegalArgumentException if there is none
   */
  public static SceneKind named(String name) {
    for (SceneKind kind : values()) {
      if (kind.name().equalsIgnoreCase(name)) {
        return kind;
      }
    }
    throw new IllegalArgumentException(
        "there is no scene '" + name + "'; choose from " + Arrays.toString(values()));
  }

  /**
   * Creates the scene. The same arguments give the same bits on every JVM.
   *
   * @param count how many bodies, the ground, rods and lone bodies included
   * @throws IllegalArgumentException if the count is not from 1 to {@link #MAX_BODIES}
   */
  public Scene create(int count, long seed) {
    if (count < 1 || count > MAX_BODIES) {
      throw new IllegalArgumentException(
          "a scene has from 1 to " + MAX_BODIES + " bodies, not " + count);
    }
    var dice = new Dice(seed);
    var bodies = new Bodies(count, boxesSpin(), dice);
    var layout = new Layout(bodies, dice);
    switch (this) {
      case DRIFT, SLEEPY, CHURN -> layout.drift();
      case CROWD -> layout.crowd();
      case CLUSTERS -> layout.clusters();
      case PILE -> layout.pile();
      case SIZES -> layout.sizes();
      case WALL -> layout.wall(Math.floorMod(seed, 3));
      case ISLANDS -> layout.islands();
      case MIXED -> layout.mixed();
      case TERRAIN -> layout.terrain();
    }
    Schedule schedule =
        switch (this) {
          case SLEEPY -> new SleepySchedule(count, dice);
          case CHURN -> new ChurnSchedule(bodies, dice);
          default -> (_, _, _) -> {};
        };
    return new Scene(bodies, schedule);
  }

  private boolean boxesSpin() {
    return switch (this) {
      case CLUSTERS, SIZES, WALL, ISLANDS, CHURN -> true;
      case DRIFT, CROWD, PILE, SLEEPY, MIXED, TERRAIN -> false;
    };
  }

  /** Returns the name in lower case, as the command line spells it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
