/**
 * Geometry that needs no world: bounding volumes, planes, frustums, clipping, facing tests and 2D
 * hulls.
 *
 * <p>Coordinates are doubles within 1e12 of zero, and angles are in radians. The classes are
 * mutable, so that a server can reuse them each tick without allocating; any number of threads may
 * read one that nobody is changing. A bad argument throws an {@link IllegalArgumentException}, or a
 * {@link NullPointerException}, that names it, and changes nothing.
 */
@NullMarked
package dev.graze.geometry;

import org.jspecify.annotations.NullMarked;
