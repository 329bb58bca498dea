/** Drivers for the other engines, each tuned for its best time. */
@NullMarked
package dev.graze.bench.peer;

import org.jspecify.annotations.NullMarked;
