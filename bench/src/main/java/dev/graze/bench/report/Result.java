package dev.graze.bench.report;

import java.util.List;

/** A line of the table, as the text of its cells, so that it reads back from the page unchanged. */
public record Result(
    String row,
    String graze,
    String against,
    String ratio,
    String target,
    String verdict,
    String otherPeers,
    String comparison) {

  static final List<String> HEADINGS =
      List.of(
          "Row",
          "Graze",
          "Against",
          "Ratio",
          "Target",
          "Verdict",
          "Other peers",
          "Results compared");
  static final String MET = "met";
  static final String MISSED = "MISSED";
  static final String TIMES = "×";

  private static final String VOID = "VOID";
  private static final String PART = "/";

  /** Returns a line that holds a ratio against its target. */
  public static Result ratio(
      String row, String graze, String against, double ratio, Target target) {
    return new Result(
        row,
        graze,
        against,
        target.write(ratio) + TIMES,
        target.describe() + TIMES,
        target.verdict(ratio),
        "",
        "");
  }

  /** Returns a line that holds a size against its target. */
  public static Result bytes(String row, double bytes, Target target) {
    String size = target.write(bytes) + " B";
    return new Result(row, size, "", "", target.describe() + " B", target.verdict(bytes), "", "");
  }

  /** Returns one of a row's several lines, with a figure that has no target. */
  public static Result part(String row, String part, String graze) {
    return new Result(row + PART + part, graze, "", "", "", "", "", "");
  }

  /** Adds a peer's figure to a line that has no target. */
  public Result beside(String peer) {
    return new Result(row, graze, peer, ratio, target, verdict, otherPeers, comparison);
  }

  /** Adds the times of the peers that were not the fastest. */
  public Result withOtherPeers(String times) {
    return new Result(row, graze, against, ratio, target, verdict, times, comparison);
  }

  /** Adds how the sides' answers compared. If they did not agree, the ratio does not count. */
  public Result compared(boolean agreed, String how) {
    return new Result(
        row, graze, against, agreed ? ratio : "", target, agreed ? verdict : VOID, otherPeers, how);
  }

  /** Returns whether the sides' answers differed too much for the line to count. */
  public boolean isVoid() {
    return verdict.equals(VOID);
  }

  /** Returns the name of the row that measures this line. */
  String owner() {
    return row.split(PART, 2)[0];
  }

  List<String> cells() {
    return List.of(row, graze, against, ratio, target, verdict, otherPeers, comparison);
  }

  static Result fromCells(List<String> c) {
    return new Result(
        c.get(0), c.get(1), c.get(2), c.get(3), c.get(4), c.get(5), c.get(6), c.get(7));
  }
}
