/**
 * What a user imports: the {@link dev.graze.World}, its contacts and events, and the broadphase and
 * overlap tests on their own.
 */
@NullMarked
package dev.graze;

import org.jspecify.annotations.NullMarked;
