/**
 * Puts the arena under the load of simulated players, and measures it. Start at {@link LoadTest}.
 */
@NullMarked
package dev.graze.arena.load;

import org.jspecify.annotations.NullMarked;
