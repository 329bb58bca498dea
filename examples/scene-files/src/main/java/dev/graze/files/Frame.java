package dev.graze.files;

import java.util.List;

/**
 * The bodies of one moment.
 *
 * @param number 0 in a scene without frames
 * @param bodies in ascending order of their ids, which all differ
 */
public record Frame(long number, List<Body> bodies) {
  /** Returns the frame of some bodies that come in any order. */
  public static Frame of(long number, List<Body> bodies) {
    return new Frame(
        number,
        bodies.stream().map(body -> new IdOrder(0, body)).sorted().map(IdOrder::body).toList());
  }
}
