package dev.graze.reference;

import dev.graze.reference.PairJudge.ManifoldPoint;
import java.util.List;

/**
 * A copy of one reported contact. Two are equal only if all their numbers have the same bits.
 *
 * @param manifold null if none was asked for
 */
public record Contact(
    Pair pair, boolean sensor, double depth, Vec normal, Vec point, List<ManifoldPoint> manifold) {}
