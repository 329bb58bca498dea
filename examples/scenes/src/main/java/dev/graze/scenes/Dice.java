package dev.graze.scenes;

import java.util.Arrays;
import java.util.Random;

/** A scene's random draws, made only from those methods of Random whose bits Java specifies. */
public final class Dice {
  private final Random random;

  /** Creates dice that give the same draws for the same seed. */
  public Dice(long seed) {
    random = new Random(seed);
  }

  boolean coin() {
    return random.nextBoolean();
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  /** Returns a number that is at least {@code low}, and below {@code high}. */
  public double between(double low, double high) {
    return low + (high - low) * random.nextDouble();
  }

  /** Returns a number that is no further than {@code reach} from zero. */
  public double within(double reach) {
    return between(-reach, reach);
  }

  /** Returns a radius or a half extent of the usual size, times a scale. */
  float size(double scale) {
    return (float) (scale * between(0.25, 0.75));
  }

  /** Returns the length of a 3D vector whose components are standard Gaussians. */
  double gaussianLength() {
    double x = random.nextGaussian();
    double y = random.nextGaussian();
    double z = random.nextGaussian();
    return StrictMath.sqrt(x * x + y * y + z * z);
  }

  /** Returns a uniformly random unit vector. One of 4 dimensions is a uniformly random rotation. */
  double[] direction(int dimensions) {
    var vector = new double[dimensions];
    double squared;
    do {
      squared = 0;
      for (int i = 0; i < dimensions; i++) {
        vector[i] = within(1);
        squared += vector[i] * vector[i];
      }
    } while (squared > 1 || squared == 0);
    double length = StrictMath.sqrt(squared);
    for (int i = 0; i < dimensions; i++) {
      vector[i] /= length;
    }
    return vector;
  }

  int[] permutation(int count) {
    var order = new int[count];
    Arrays.setAll(order, i -> i);
    shuffleFront(order, count);
    return order;
  }

  /** Swaps a random sample of the values into the first {@code count} places. */
  void shuffleFront(int[] values, int count) {
    for (int i = 0; i < count; i++) {
      int pick = i + below(values.length - i);
      int value = values[pick];
      values[pick] = values[i];
      values[i] = value;
    }
  }
}
