package dev.graze.files;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The columns of a scene that have a meaning. */
public enum Column {
  ID,
  SHAPE,
  X,
  Y,
  Z,
  QX,
  QY,
  QZ,
  QW,
  RADIUS,
  HX,
  HY,
  HZ,
  FILE,
  SX,
  SY,
  SZ,
  STATIC,
  FRAME;

  /** Returns the column with this name, in any letter case. */
  public static Optional<Column> named(String name) {
    return Arrays.stream(values()).filter(c -> c.name().equalsIgnoreCase(name)).findFirst();
  }

  /** Returns the name in lower case, as a header spells it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
