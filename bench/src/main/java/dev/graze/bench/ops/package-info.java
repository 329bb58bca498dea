/** Brief timings of the public operations that no row of the table covers. */
@NullMarked
package dev.graze.bench.ops;

import org.jspecify.annotations.NullMarked;
