/** Breaks shapes that are not convex into convex pieces, and tests any two shapes. */
@NullMarked
package dev.graze.internal.pieces;

import org.jspecify.annotations.NullMarked;
