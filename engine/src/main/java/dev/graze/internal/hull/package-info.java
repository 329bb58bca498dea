/** Convex hulls in two and three dimensions, and the exact arithmetic that decides them. */
@NullMarked
package dev.graze.internal.hull;

import org.jspecify.annotations.NullMarked;
