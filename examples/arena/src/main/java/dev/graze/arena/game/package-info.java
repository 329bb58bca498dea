/** The rules of a small shooter, one class for each use of the engine. Start at {@link Arena}. */
@NullMarked
package dev.graze.arena.game;

import org.jspecify.annotations.NullMarked;
