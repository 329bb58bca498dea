/** The bodies as they were in the last few ticks. */
@NullMarked
package dev.graze.internal.history;

import org.jspecify.annotations.NullMarked;
