package dev.graze.files;

import java.util.List;

/**
 * The bodies of one moment.
 *
 * @param number 0 in a scene without frames
 * @param bodies in ascending order of their ids, which all differ
 */
public record Frame(long number, List<Body> bodies) {}
