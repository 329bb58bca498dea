/** The index over a world's bodies, and the searches that run on it. */
@NullMarked
package dev.graze.internal.query;

import org.jspecify.annotations.NullMarked;
