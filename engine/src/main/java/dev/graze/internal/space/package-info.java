/** Cuts space into tiles, and bins boxes into them. */
@NullMarked
package dev.graze.internal.space;

import org.jspecify.annotations.NullMarked;
