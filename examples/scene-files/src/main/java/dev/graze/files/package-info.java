/**
 * Scene files in, contacts and events out. {@link dev.graze.files.SceneCsv} reads a file, {@link
 * dev.graze.files.FrameDetector} finds each frame's contacts and {@link dev.graze.files.ResultCsv}
 * writes them. {@link dev.graze.files.Body#of} holds the rules for a row, whatever its source.
 */
@NullMarked
package dev.graze.files;

import org.jspecify.annotations.NullMarked;
