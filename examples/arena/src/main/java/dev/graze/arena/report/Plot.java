package dev.graze.arena.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Turns values into the coordinates of an SVG plot. The page's template reads the fields. */
final class Plot {
  /** The frame within the template's view box. */
  private static final double LEFT = 56;

  private static final double RIGHT = 476;
  private static final double TOP = 10;
  private static final double BOTTOM = 210;

  record Mark(double at, String label) {}

  record Point(double x, double y) {}

  /** The style is a class of the page's style sheet. */
  record Series(String name, String style, boolean joined, List<Point> points) {}

  final String title;
  final String note;
  final Axis x;
  final Axis y;
  final List<Series> series = new ArrayList<>();

  Plot(String title, String note, Axis x, Axis y) {
    this.title = title;
    this.note = note;
    this.x = x;
    this.y = y;
  }

  <T> Plot line(
      String name, String style, List<T> items, ToDoubleFunction<T> toX, ToDoubleFunction<T> toY) {
    // A line through one point would not show.
    series.add(new Series(name, style, items.size() > 1, points(items, toX, toY)));
    return this;
  }

  <T> Plot dots(
      String name, String style, List<T> items, ToDoubleFunction<T> toX, ToDoubleFunction<T> toY) {
    series.add(new Series(name, style, false, points(items, toX, toY)));
    return this;
  }

  Plot deadline(double millis) {
    List<Point> ends = List.of(new Point(LEFT, down(millis)), new Point(RIGHT, down(millis)));
    series.add(new Series("deadline", "limit", true, ends));
    return this;
  }

  List<Mark> xMarks() {
    return marks(x, this::across);
  }

  List<Mark> yMarks() {
    return marks(y, this::down);
  }

  private <T> List<Point> points(List<T> items, ToDoubleFunction<T> toX, ToDoubleFunction<T> toY) {
    return items.stream()
        .map(item -> new Point(across(toX.applyAsDouble(item)), down(toY.applyAsDouble(item))))
        .toList();
  }

  private static List<Mark> marks(Axis axis, DoubleUnaryOperator place) {
    return IntStream.range(0, axis.labels().size())
        .mapToObj(i -> new Mark(place.applyAsDouble(i * axis.step()), axis.labels().get(i)))
        .toList();
  }

  private double across(double value) {
    return between(LEFT, RIGHT, x.share(value));
  }

  private double down(double value) {
    return between(BOTTOM, TOP, y.share(value));
  }

  private static double between(double from, double to, double share) {
    return Math.round(10 * (from + (to - from) * share)) / 10.0;
  }
}
