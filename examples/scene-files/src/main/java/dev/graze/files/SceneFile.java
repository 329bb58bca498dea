package dev.graze.files;

import java.util.List;

/**
 * A scene file that has passed every check.
 *
 * @param hasFrames whether its rows have frame numbers
 * @param frames in ascending order
 * @param ignoredColumns the header's names that have no meaning, each in quotes
 */
public record SceneFile(boolean hasFrames, List<Frame> frames, List<String> ignoredColumns) {}
