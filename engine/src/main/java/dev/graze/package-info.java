/**
 * What a user imports: the {@link dev.graze.World}, its contacts, events, queries and snapshots,
 * and the broadphase and pair tests on their own.
 */
@NullMarked
package dev.graze;

import org.jspecify.annotations.NullMarked;
