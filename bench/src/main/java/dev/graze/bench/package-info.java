/** Times Graze beside other engines. Start at {@link dev.graze.bench.Bench}. */
@NullMarked
package dev.graze.bench;

import org.jspecify.annotations.NullMarked;
