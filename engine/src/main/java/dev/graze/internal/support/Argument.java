package dev.graze.internal.support;

import java.util.Locale;
import java.util.regex.Pattern;

/**
 * The parameters that a refusal can name. They are not strings for the reason in {@link Refusals}.
 */
public enum Argument {
  A,
  ANGLE,
  B,
  BLOCK,
  BLOCK_COUNT,
  BLOCK_SIZE,
  BODIES,
  BODY,
  BOXES,
  CELLS,
  CHILDREN,
  COLUMN,
  COUNT,
  DIRECTION,
  DIRECTIONS,
  DISTANCES,
  EYE,
  FACING,
  FILTER,
  FRUSTUM,
  HALF_EXTENTS,
  HEIGHT,
  HEIGHTS,
  HISTORY,
  HITS,
  K,
  MAX,
  MIN,
  MOTION,
  NAME,
  NORMALS,
  OPTIONS,
  ORIGIN,
  ORIGINS,
  OTHER,
  PALETTE,
  PALETTE_SIZE,
  POINT,
  POINTS,
  POSITION,
  POSITIONS,
  RADII,
  RANGE,
  RANGES,
  RAYS,
  RESULTS,
  ROTATION,
  ROTATIONS,
  ROW,
  SHAPE,
  SKIN,
  SLOPE_LIMIT,
  SNAPSHOT,
  SNAP_DISTANCE,
  SOURCE,
  SOURCES,
  STEP_HEIGHT,
  STORAGE,
  STREAM,
  THREADS,
  TICK,
  TRIANGLES,
  VERTICES,
  VISITOR,
  WALKER,
  X,
  Y,
  Z;

  /** Returns the name as the Javadoc spells it. */
  @Override
  public String toString() {
    return Pattern.compile("_(.)")
        .matcher(name().toLowerCase(Locale.ROOT))
        .replaceAll(match -> match.group(1).toUpperCase(Locale.ROOT));
  }
}
