package dev.graze.internal.narrowphase;

import static dev.graze.internal.support.Simd.FLOATS;
import static dev.graze.internal.support.Simd.LANES;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LT;

import dev.graze.internal.support.Simd;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;

/**
 * Finds the corners of the patches over which boxes touch, one patch a lane. A patch is the part of
 * B's face, whose points are (s, t), that lies over A's face, whose points are (u, v).
 *
 * <p>Twelve <em>candidates</em> include all its corners: where each of B's edges enters and leaves
 * A's face, and A's corners. Each gets a score, and the best are chosen.
 */
final class BoxPatches {
  static final int CAPACITY = 64;
  private static final int ROW = CAPACITY + Simd.MAX_LANES;

  /** The rows of an axis of B's face: how u, v and the depth grow along it, and its half length. */
  static final int U = 0;

  static final int V = ROW;
  static final int RISE = 2 * ROW;
  static final int HALF = 3 * ROW;

  /** The rows of a point. */
  static final int S = 0;

  static final int T = ROW;

  /**
   * A candidate's depth, or far less if it is off either face. A later chosen point's is the square
   * of the length, or twice the area, that it adds.
   */
  static final int SCORE = 2 * ROW;

  private static final int POINT = 3 * ROW;
  private static final int CANDIDATE_COUNT = 12;

  static final int AXIS_S = 0;
  static final int AXIS_T = AXIS_S + 4 * ROW;

  /** The bounds of A's face in u and v, from the centre of B's. */
  static final int MIN = AXIS_T + 4 * ROW;

  static final int MAX = MIN + 2 * ROW;
  static final int CENTRE_DEPTH = MAX + 2 * ROW;
  static final int SLACK = CENTRE_DEPTH + ROW;
  private static final int CANDIDATES = SLACK + ROW;
  private static final int CHOSEN = CANDIDATES + CANDIDATE_COUNT * POINT;
  static final int LENGTH = CHOSEN + 4 * POINT;

  private static final float ALLOWED_MISS_IN_SLACKS = 3;

  /**
   * Puts a candidate that misses below all that do not. If rounding leaves none, the nearest wins.
   */
  private static final float MISS_PENALTY = -0x1p30f;

  /** Keeps the crossing of parallel lines finite. */
  private static final float MIN_SLOPE = 1e-20f;

  private BoxPatches() {}

  /** Returns the first row of a chosen point. */
  static int chosen(int k) {
    return CHOSEN + k * POINT;
  }

  /** Chooses the first point of each patch: the deepest. */
  static void findDeepest(float[] patches, int count) {
    for (int i = 0; i < count; i += LANES) {
      clipEdges(patches, AXIS_S, S, CANDIDATES, i);
      clipEdges(patches, AXIS_T, T, CANDIDATES + 4 * POINT, i);
      placeCornersOfA(patches, CANDIDATES + 8 * POINT, i);
      score(patches, i);
      chooseDeepest(patches, i);
    }
  }

  /** Then chooses three more, each the touching one that adds most to what they span. */
  static void findOthers(float[] patches, int count) {
    for (int i = 0; i < count; i += LANES) {
      chooseFarthest(patches, i);
      chooseWidest(patches, chosen(0), chosen(2), i);
      chooseWidest(patches, chosen(2), chosen(3), i);
    }
  }

  /**
   * Clips the two edges that run along an axis. A's face is widened by the slack, so that an edge
   * that is flush with its side stays whole.
   */
  private static void clipEdges(float[] patches, int axis, int along, int first, int i) {
    int other = AXIS_S + AXIS_T - axis;
    int across = S + T - along;
    for (int edge = 0; edge < 2; edge++) {
      FloatVector slack = fromArray(FLOATS, patches, SLACK + i);
      FloatVector side = fromArray(FLOATS, patches, other + HALF + i).mul(1f - 2 * edge);
      FloatVector u = side.mul(fromArray(FLOATS, patches, other + U + i));
      FloatVector v = side.mul(fromArray(FLOATS, patches, other + V + i));
      FloatVector slopeU = fromArray(FLOATS, patches, axis + U + i);
      FloatVector slopeV = fromArray(FLOATS, patches, axis + V + i);
      slopeU = slopeU.blend(MIN_SLOPE, slopeU.abs().compare(LT, MIN_SLOPE));
      slopeV = slopeV.blend(MIN_SLOPE, slopeV.abs().compare(LT, MIN_SLOPE));
      FloatVector atMinU = fromArray(FLOATS, patches, MIN + U + i).sub(u).sub(slack).div(slopeU);
      FloatVector atMaxU = fromArray(FLOATS, patches, MAX + U + i).sub(u).add(slack).div(slopeU);
      FloatVector atMinV = fromArray(FLOATS, patches, MIN + V + i).sub(v).sub(slack).div(slopeV);
      FloatVector atMaxV = fromArray(FLOATS, patches, MAX + V + i).sub(v).add(slack).div(slopeV);
      VectorMask<Float> fallsInU = slopeU.compare(LT, 0f);
      VectorMask<Float> fallsInV = slopeV.compare(LT, 0f);
      FloatVector enters = atMinU.blend(atMaxU, fallsInU).max(atMinV.blend(atMaxV, fallsInV));
      FloatVector leaves = atMaxU.blend(atMinU, fallsInU).min(atMaxV.blend(atMinV, fallsInV));
      FloatVector half = fromArray(FLOATS, patches, axis + HALF + i);
      int at = first + 2 * edge * POINT + i;
      enters.max(half.neg()).min(half).intoArray(patches, at + along);
      leaves.max(half.neg()).min(half).intoArray(patches, at + POINT + along);
      side.intoArray(patches, at + across);
      side.intoArray(patches, at + POINT + across);
    }
  }

  /** The faces are those that best face each other, so the determinant is far from zero. */
  private static void placeCornersOfA(float[] patches, int first, int i) {
    FloatVector su = fromArray(FLOATS, patches, AXIS_S + U + i);
    FloatVector sv = fromArray(FLOATS, patches, AXIS_S + V + i);
    FloatVector tu = fromArray(FLOATS, patches, AXIS_T + U + i);
    FloatVector tv = fromArray(FLOATS, patches, AXIS_T + V + i);
    FloatVector scale = broadcast(FLOATS, 1f).div(su.mul(tv).sub(sv.mul(tu)));
    for (int corner = 0; corner < 4; corner++) {
      FloatVector u = fromArray(FLOATS, patches, MIN + (corner & 1) * (MAX - MIN) + U + i);
      FloatVector v = fromArray(FLOATS, patches, MIN + (corner >> 1) * (MAX - MIN) + V + i);
      u.mul(tv).sub(v.mul(tu)).mul(scale).intoArray(patches, first + corner * POINT + S + i);
      v.mul(su).sub(u.mul(sv)).mul(scale).intoArray(patches, first + corner * POINT + T + i);
    }
  }

  /** Positive floats order as their bits do, and those are quicker to compare. */
  private static void score(float[] patches, int i) {
    FloatVector allowed = fromArray(FLOATS, patches, SLACK + i).mul(ALLOWED_MISS_IN_SLACKS);
    for (int at = CANDIDATES; at < CHOSEN; at += POINT) {
      FloatVector s = fromArray(FLOATS, patches, at + S + i);
      FloatVector t = fromArray(FLOATS, patches, at + T + i);
      FloatVector u =
          s.mul(fromArray(FLOATS, patches, AXIS_S + U + i))
              .add(t.mul(fromArray(FLOATS, patches, AXIS_T + U + i)));
      FloatVector v =
          s.mul(fromArray(FLOATS, patches, AXIS_S + V + i))
              .add(t.mul(fromArray(FLOATS, patches, AXIS_T + V + i)));
      FloatVector miss =
          s.abs()
              .sub(fromArray(FLOATS, patches, AXIS_S + HALF + i))
              .reinterpretAsInts()
              .max(t.abs().sub(fromArray(FLOATS, patches, AXIS_T + HALF + i)).reinterpretAsInts())
              .max(fromArray(FLOATS, patches, MIN + U + i).sub(u).reinterpretAsInts())
              .max(fromArray(FLOATS, patches, MIN + V + i).sub(v).reinterpretAsInts())
              .max(u.sub(fromArray(FLOATS, patches, MAX + U + i)).reinterpretAsInts())
              .max(v.sub(fromArray(FLOATS, patches, MAX + V + i)).reinterpretAsInts())
              .reinterpretAsFloats();
      s.mul(fromArray(FLOATS, patches, AXIS_S + RISE + i))
          .add(t.mul(fromArray(FLOATS, patches, AXIS_T + RISE + i)))
          .add(fromArray(FLOATS, patches, CENTRE_DEPTH + i))
          .blend(miss.mul(MISS_PENALTY), miss.compare(GT, allowed))
          .intoArray(patches, at + SCORE + i);
    }
  }

  private static void chooseDeepest(float[] patches, int i) {
    FloatVector s = fromArray(FLOATS, patches, CANDIDATES + S + i);
    FloatVector t = fromArray(FLOATS, patches, CANDIDATES + T + i);
    FloatVector best = fromArray(FLOATS, patches, CANDIDATES + SCORE + i);
    for (int at = CANDIDATES + POINT; at < CHOSEN; at += POINT) {
      FloatVector score = fromArray(FLOATS, patches, at + SCORE + i);
      VectorMask<Float> better = score.compare(GT, best);
      best = best.blend(score, better);
      s = s.blend(fromArray(FLOATS, patches, at + S + i), better);
      t = t.blend(fromArray(FLOATS, patches, at + T + i), better);
    }
    s.intoArray(patches, CHOSEN + S + i);
    t.intoArray(patches, CHOSEN + T + i);
  }

  private static void chooseFarthest(float[] patches, int i) {
    FloatVector touching = fromArray(FLOATS, patches, SLACK + i).neg();
    FloatVector firstS = fromArray(FLOATS, patches, CHOSEN + S + i);
    FloatVector firstT = fromArray(FLOATS, patches, CHOSEN + T + i);
    FloatVector bestS = firstS;
    FloatVector bestT = firstT;
    FloatVector best = broadcast(FLOATS, 0f);
    for (int at = CANDIDATES; at < CHOSEN; at += POINT) {
      FloatVector s = fromArray(FLOATS, patches, at + S + i);
      FloatVector t = fromArray(FLOATS, patches, at + T + i);
      FloatVector awayS = s.sub(firstS);
      FloatVector awayT = t.sub(firstT);
      FloatVector gain = awayS.mul(awayS).add(awayT.mul(awayT));
      VectorMask<Float> better =
          gain.compare(GT, best)
              .and(fromArray(FLOATS, patches, at + SCORE + i).compare(GE, touching));
      best = best.blend(gain, better);
      bestS = bestS.blend(s, better);
      bestT = bestT.blend(t, better);
    }
    bestS.intoArray(patches, CHOSEN + POINT + S + i);
    bestT.intoArray(patches, CHOSEN + POINT + T + i);
    best.intoArray(patches, CHOSEN + POINT + SCORE + i);
  }

  /**
   * Chooses the point that adds most to the triangle of the first two points and a third, which may
   * be the first again. The three triangles from a point to its sides cover it once, and what the
   * point adds twice.
   */
  private static void chooseWidest(float[] patches, int third, int target, int i) {
    FloatVector touching = fromArray(FLOATS, patches, SLACK + i).neg();
    FloatVector firstS = fromArray(FLOATS, patches, CHOSEN + S + i);
    FloatVector firstT = fromArray(FLOATS, patches, CHOSEN + T + i);
    FloatVector secondS = fromArray(FLOATS, patches, CHOSEN + POINT + S + i).sub(firstS);
    FloatVector secondT = fromArray(FLOATS, patches, CHOSEN + POINT + T + i).sub(firstT);
    FloatVector thirdS = fromArray(FLOATS, patches, third + S + i).sub(firstS);
    FloatVector thirdT = fromArray(FLOATS, patches, third + T + i).sub(firstT);
    FloatVector triangle = secondS.mul(thirdT).sub(secondT.mul(thirdS));
    FloatVector bestS = firstS;
    FloatVector bestT = firstT;
    FloatVector best = triangle.abs();
    for (int at = CANDIDATES; at < CHOSEN; at += POINT) {
      FloatVector s = fromArray(FLOATS, patches, at + S + i);
      FloatVector t = fromArray(FLOATS, patches, at + T + i);
      FloatVector awayS = s.sub(firstS);
      FloatVector awayT = t.sub(firstT);
      FloatVector withSecond = secondS.mul(awayT).sub(secondT.mul(awayS));
      FloatVector withThird = thirdT.mul(awayS).sub(thirdS.mul(awayT));
      FloatVector covered =
          withSecond.abs().add(withThird.abs()).add(triangle.sub(withSecond).sub(withThird).abs());
      VectorMask<Float> better =
          covered
              .compare(GT, best)
              .and(fromArray(FLOATS, patches, at + SCORE + i).compare(GE, touching));
      best = best.blend(covered, better);
      bestS = bestS.blend(s, better);
      bestT = bestT.blend(t, better);
    }
    bestS.intoArray(patches, target + S + i);
    bestT.intoArray(patches, target + T + i);
    best.sub(triangle.abs()).mul(0.5f).intoArray(patches, target + SCORE + i);
  }
}
