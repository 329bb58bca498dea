/** Moves a capsule or a box through the world as a game character moves. */
@NullMarked
package dev.graze.internal.walk;

import org.jspecify.annotations.NullMarked;
