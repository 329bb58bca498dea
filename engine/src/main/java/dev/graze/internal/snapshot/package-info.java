/** The stream format of snapshots, which docs/snapshots.md describes. */
@NullMarked
package dev.graze.internal.snapshot;

import org.jspecify.annotations.NullMarked;
