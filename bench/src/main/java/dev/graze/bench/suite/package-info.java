/** The rows of the table, and the JMH benchmarks that time them. */
@NullMarked
package dev.graze.bench.suite;

import org.jspecify.annotations.NullMarked;
