package dev.graze.geometry;

import dev.graze.internal.hull.Polytope;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Looks for the axes of the least box around points. Given one axis the best other two are known,
 * so it tries the axes that the hull suggests and then improves the best few by small tilts.
 * Principal components would not do: they follow where points are dense, and a cube has none.
 */
final class BoxSearch {
  private static final int FACES_TRIED = 64;
  private static final int EDGES_TRIED = 12;
  private static final int SPREAD_AXES = 32;
  private static final int FRAMES_IMPROVED = 6;

  /** A hull with more vertices is searched by its supports in this many directions. */
  private static final int SAMPLE_SIZE = 256;

  private static final double FIRST_TILT = 0.125;
  private static final double LAST_TILT = 1e-4;
  private static final int ROUNDS_PER_TILT = 4;

  /** A smaller gain is rounding. */
  static final double GAIN = 1 - 1e-9;

  private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

  private final Polytope hull;
  private final double[] vertices;

  private BoxSearch(double[] points) {
    float[] narrow = new float[points.length];
    for (int i = 0; i < points.length; i++) {
      narrow[i] = (float) points[i];
    }
    hull = Polytope.of(narrow);
    vertices = Points.widen(hull.vertices);
  }

  /** Takes points whose coordinates are from -1 to 1. */
  static Frame tightest(double[] points) {
    return new BoxSearch(points).search();
  }

  private Frame search() {
    double[] sample = hull.vertexCount() <= SAMPLE_SIZE ? vertices : supports();
    List<Frame> frames = new ArrayList<>();
    for (Triple axis : likelyAxes()) {
      if (axis.length() > 0) {
        frames.add(new Frame(axis, sample));
      }
    }
    frames.sort(Comparator.comparingDouble(frame -> frame.cost));
    // A sample can favour a tilt that the whole hull does not, so the untilted best competes too.
    Frame best = new Frame(frames.getFirst().n, vertices);
    double previousCost = 0;
    for (int i = 0, improved = 0; i < frames.size() && improved < FRAMES_IMPROVED; i++) {
      if (GAIN * frames.get(i).cost > previousCost) {
        previousCost = frames.get(i).cost;
        best = better(best, new Frame(improve(frames.get(i), sample).n, vertices));
        improved++;
      }
    }
    return better(better(best, new Frame(best.u, vertices)), new Frame(best.v, vertices));
  }

  /** A least box lies flush with a face of the hull, or with edges on several of its sides. */
  private List<Triple> likelyAxes() {
    List<Triple> axes = longest(hull.faceCount(), FACES_TRIED, this::areaVector);
    int[] owners = new int[hull.neighbours.length];
    for (int v = 0; v < hull.vertexCount(); v++) {
      Arrays.fill(owners, hull.neighbourStarts[v], hull.neighbourStarts[v + 1], v);
    }
    // An edge is listed from both ends; from the lower one it counts as empty.
    List<Triple> edges =
        longest(
            owners.length,
            EDGES_TRIED,
            i -> offset(Math.min(owners[i], hull.neighbours[i]), owners[i]));
    for (int i = 0; i < edges.size(); i++) {
      axes.add(edges.get(i));
      for (int j = 0; j < i; j++) {
        axes.add(new Triple().setCross(edges.get(i), edges.get(j)));
      }
    }
    for (int i = 0; i < SPREAD_AXES; i++) {
      axes.add(spread(i, 2 * SPREAD_AXES));
    }
    return axes;
  }

  private static Frame improve(Frame start, double[] points) {
    Frame best = start;
    for (double tilt = FIRST_TILT; tilt > LAST_TILT; tilt /= 2) {
      for (int round = 0; round < ROUNDS_PER_TILT; round++) {
        double before = best.cost;
        best = bestNeighbour(best, tilt, points);
        if (best.cost == before) {
          break;
        }
      }
    }
    return best;
  }

  private static Frame bestNeighbour(Frame frame, double tilt, double[] points) {
    Triple[] axes = {frame.u, frame.v, frame.n};
    Frame best = frame;
    for (int held = 0; held < 3; held++) {
      best = better(best, new Frame(axes[held], points));
      for (int way = 0; way < 4; way++) {
        Triple toward = axes[(held + 1 + way / 2) % 3];
        Triple tilted = new Triple().set(axes[held]).add(toward, way % 2 == 0 ? tilt : -tilt);
        best = better(best, new Frame(tilted, points));
      }
    }
    return best;
  }

  private static Frame better(Frame best, Frame candidate) {
    return candidate.cost < GAIN * best.cost ? candidate : best;
  }

  private double[] supports() {
    double[] sample = new double[3 * SAMPLE_SIZE];
    for (int i = 0; i < SAMPLE_SIZE; i++) {
      Triple direction = spread(i, SAMPLE_SIZE);
      double top = Double.NEGATIVE_INFINITY;
      for (int at = 0; at < vertices.length; at += 3) {
        double height = direction.dot(vertices[at], vertices[at + 1], vertices[at + 2]);
        if (height > top) {
          top = height;
          System.arraycopy(vertices, at, sample, 3 * i, 3);
        }
      }
    }
    return sample;
  }

  /** Returns one of many directions that cover the sphere evenly, from +Z down. */
  private static Triple spread(int index, int count) {
    double z = 1 - (2 * index + 1.0) / count;
    double radius = Math.sqrt(1 - z * z);
    double angle = index * GOLDEN_ANGLE;
    return new Triple().set(radius * StrictMath.cos(angle), radius * StrictMath.sin(angle), z);
  }

  private Triple areaVector(int face) {
    int[] corners = hull.faceVertices;
    int start = hull.faceStarts[face];
    Triple sum = new Triple();
    for (int i = start + 2; i < hull.faceStarts[face + 1]; i++) {
      Triple side = offset(corners[start], corners[i - 1]);
      sum.add(side.setCross(side, offset(corners[start], corners[i])), 1);
    }
    return sum;
  }

  private Triple offset(int from, int to) {
    return new Triple().load(vertices, 3 * to).add(new Triple().load(vertices, 3 * from), -1);
  }

  private static List<Triple> longest(int count, int wanted, IntFunction<Triple> vectors) {
    long[] keys = new long[count];
    for (int i = 0; i < count; i++) {
      long length = Float.floatToRawIntBits((float) vectors.apply(i).length());
      keys[i] = (-length << Integer.SIZE) | i;
    }
    Arrays.sort(keys);
    List<Triple> longest = new ArrayList<>();
    for (int i = 0; i < Math.min(count, wanted); i++) {
      longest.add(vectors.apply((int) keys[i]));
    }
    return longest;
  }
}
