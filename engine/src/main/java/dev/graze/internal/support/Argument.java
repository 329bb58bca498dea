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
  HITS,
  K,
  LIMIT,
  MAX,
  MIN,
  MOTION,
  NORMALS,
  OPTIONS,
  ORIGIN,
  ORIGINS,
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
  TRIANGLES,
  VERTICES;

  /** Returns the name as the Javadoc spells it. */
  @Override
  public String toString() {
    return Pattern.compile("_(.)")
        .matcher(name().toLowerCase(Locale.ROOT))
        .replaceAll(match -> match.group(1).toUpperCase(Locale.ROOT));
  }
}
