package dev.graze.geometry;

/**
 * The parameters that a refusal can name. They are not strings for the reason in {@link Faults}.
 */
enum Name {
  A("a"),
  ASPECT("aspect"),
  B("b"),
  BOX("box"),
  C("c"),
  CENTRE("centre"),
  CORNERS("corners"),
  COUNT("count"),
  D("d"),
  DEST("dest"),
  DIRECTION("direction"),
  EYE("eye"),
  FAR("far"),
  FIELD_OF_VIEW("fieldOfView"),
  FRUSTUM("frustum"),
  INDEX("index"),
  MAX("max"),
  MAX_ANGLE("maxAngle"),
  MIN("min"),
  NEAR("near"),
  NORMAL("normal"),
  OTHER("other"),
  PLANE("plane"),
  PLANES("planes"),
  POINT("point"),
  POINTS("points"),
  RADIUS("radius"),
  SHAPE("shape"),
  TOLERANCE("tolerance"),
  UP("up"),
  VECTOR("vector");

  private final String spelling;

  Name(String spelling) {
    this.spelling = spelling;
  }

  @Override
  public String toString() {
    return spelling;
  }
}
