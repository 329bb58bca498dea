/** Exact tests of one convex solid against another, in doubles, one pair at a time. */
@NullMarked
package dev.graze.internal.convex;

import org.jspecify.annotations.NullMarked;
