/** The table and the chart. */
@NullMarked
package dev.graze.bench.report;

import org.jspecify.annotations.NullMarked;
