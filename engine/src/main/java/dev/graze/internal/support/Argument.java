package dev.graze.internal.support;

import java.util.Locale;
import java.util.regex.Pattern;

/**
 * The parameters that a refusal can name. They are not strings for the reason in {@link Refusals}.
 */
public enum Argument {
  A,
  B,
  BODIES,
  BODY,
  BOXES,
  COUNT,
  FILTER,
  HALF_EXTENTS,
  OPTIONS,
  POSITION,
  POSITIONS,
  RADII,
  RESULTS,
  ROTATION,
  ROTATIONS,
  SHAPE;

  /** Returns the name as the Javadoc spells it. */
  @Override
  public String toString() {
    return Pattern.compile("_(.)")
        .matcher(name().toLowerCase(Locale.ROOT))
        .replaceAll(match -> match.group(1).toUpperCase(Locale.ROOT));
  }
}
