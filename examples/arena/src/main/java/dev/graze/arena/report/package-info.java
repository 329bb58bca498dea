/** Shows a load test's findings as text and as a page. */
@NullMarked
package dev.graze.arena.report;

import org.jspecify.annotations.NullMarked;
