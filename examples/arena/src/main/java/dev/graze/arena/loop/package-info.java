/**
 * A server's plumbing: a fixed-rate loop, and the queue that brings it commands. The queue needs
 * {@code --add-exports java.base/jdk.internal.misc=ALL-UNNAMED}.
 */
@NullMarked
package dev.graze.arena.loop;

import org.jspecify.annotations.NullMarked;
