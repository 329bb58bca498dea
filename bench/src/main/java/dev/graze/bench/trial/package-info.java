/** One engine's side of a row: the work to time, its data, and its answer. */
@NullMarked
package dev.graze.bench.trial;

import org.jspecify.annotations.NullMarked;
