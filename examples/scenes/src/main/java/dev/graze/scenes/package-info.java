/**
 * The seeded, moving scenes that the command line, the tests and the benchmarks share. A scene is
 * plain arrays, so it can drive any engine. Start at {@link dev.graze.scenes.SceneKind}.
 */
@NullMarked
package dev.graze.scenes;

import org.jspecify.annotations.NullMarked;
