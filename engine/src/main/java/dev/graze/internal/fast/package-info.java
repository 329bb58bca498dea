/** Finds what the fast bodies may meet on their way through a tick. */
@NullMarked
package dev.graze.internal.fast;

import org.jspecify.annotations.NullMarked;
