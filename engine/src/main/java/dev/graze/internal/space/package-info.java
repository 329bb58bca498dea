/** Cuts space into tiles, bins boxes into them, and builds a wide tree over a tile. */
@NullMarked
package dev.graze.internal.space;

import org.jspecify.annotations.NullMarked;
