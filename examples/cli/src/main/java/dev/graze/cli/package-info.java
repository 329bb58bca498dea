/** The commands behind the {@code graze} launcher, one class each. */
@NullMarked
package dev.graze.cli;

import org.jspecify.annotations.NullMarked;
