package dev.graze.scenes;

import dev.graze.shape.HeightField;

/** A square height field of rolling hills, centred on the origin. */
public final class Hills {
  /** Past this the cells grow, which keeps the largest scene's field in memory. */
  private static final int MOST_CELLS_ACROSS = 4_096;

  private static final double[] WAVELENGTHS = {97, 41, 17, 7};

  /** The steepest slope that one wave adds. */
  private static final double WAVE_SLOPE = 0.15;

  private final HeightField field;

  /** Creates hills that cover at least an area. */
  public Hills(double area, Dice dice) {
    int side = (int) Math.ceil(StrictMath.sqrt(area));
    int cell = Math.ceilDiv(side, MOST_CELLS_ACROSS);
    int samples = Math.ceilDiv(side, cell) + 1;
    var heights = new float[samples * samples];
    for (double wavelength : WAVELENGTHS) {
      double frequency = 2 * Math.PI / wavelength;
      double[] alongX = wave(samples, cell * frequency, dice);
      double[] alongZ = wave(samples, cell * frequency, dice);
      for (int at = 0; at < heights.length; at++) {
        heights[at] +=
            (float) (WAVE_SLOPE / frequency * alongX[at % samples] * alongZ[at / samples]);
      }
    }
    field = new HeightField(heights, samples, (float) cell, (float) cell);
  }

  private static double[] wave(int samples, double step, Dice dice) {
    double phase = dice.within(Math.PI);
    var wave = new double[samples];
    for (int i = 0; i < samples; i++) {
      wave[i] = StrictMath.sin(phase + i * step);
    }
    return wave;
  }

  /** Returns the shape, whose body belongs at minus {@link #reach()} in x and z. */
  public HeightField field() {
    return field;
  }

  /** Returns the distance from the centre to each edge. */
  public double reach() {
    return (field.columns() - 1) * (double) field.cellWidth() / 2;
  }

  /** Returns the height of the field's own triangles over a spot. */
  public double heightAt(double x, double z) {
    double u = (x + reach()) / field.cellWidth();
    double v = (z + reach()) / field.cellDepth();
    int column = Math.clamp((int) u, 0, field.columns() - 2);
    int row = Math.clamp((int) v, 0, field.rows() - 2);
    u -= column;
    v -= row;
    double first = field.height(column, row);
    double side = u > v ? field.height(column + 1, row) : field.height(column, row + 1);
    double last = field.height(column + 1, row + 1);
    return first + Math.max(u, v) * (side - first) + Math.min(u, v) * (last - side);
  }
}
