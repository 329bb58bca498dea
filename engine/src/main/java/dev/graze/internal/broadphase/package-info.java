/**
 * Finds the pairs of overlapping boxes: a column sweep for awake bodies, trees for resting ones.
 */
@NullMarked
package dev.graze.internal.broadphase;

import org.jspecify.annotations.NullMarked;
