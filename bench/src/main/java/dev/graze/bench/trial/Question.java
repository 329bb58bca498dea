package dev.graze.bench.trial;

import dev.graze.shape.Shape;

/** What a {@link Search} asks at each of its probes. */
public sealed interface Question {
  /** The first body along the probe's direction, and its distance. */
  record Ray(float range) implements Question {}

  /** The first body that a shape meets along the probe's direction, and its distance. */
  record Cast(Shape shape, float range) implements Question {}

  /** The body whose surface is nearest, and its distance. */
  record Nearest(float limit) implements Question {}

  /** The bodies that touch a shape. */
  record Overlap(Shape shape) implements Question {}

  /** The contacts of a shape, each with its body, depth and normal. */
  record Contacts(Shape shape) implements Question {}
}
