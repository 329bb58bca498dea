package dev.graze.soak;

import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.graze.Query;
import dev.graze.World;
import dev.graze.testing.Draw;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.function.Executable;

/** Calls that must be refused. The ledger ignores them, so any effect shows in a later check. */
final class BadCalls {
  private static final List<Double> BAD_NUMBERS =
      List.of(Double.NaN, Double.NEGATIVE_INFINITY, Math.nextUp(World.MAX_COORDINATE));

  private BadCalls() {}

  /** Makes one, given the handle of a body that was in the world some time ago. */
  static void make(World world, Query query, Ledger ledger, long old, Draw draw) {
    Entry entry = ledger.any(draw);
    long body = entry.handle;
    long stale = ledger.get(old) == null ? old : 0;
    Vector3d good = entry.placed.position().plus(draw.inCube(1)).toJoml();
    Vector3d bad = new Vector3d(good).setComponent(draw.below(3), draw.oneOf(BAD_NUMBERS));
    var zero = new Quaternionf(0, 0, 0, 0);
    long[] two = {body, ledger.any(draw).handle};
    double[] goodTwice = {good.x, good.y, good.z, good.x, good.y, good.z};
    double[] goodThenBad = {good.x, good.y, good.z, bad.x, bad.y, bad.z};
    List<Executable> calls =
        List.of(
            () -> world.add(entry.placed.shape(), bad),
            () -> world.addStatic(entry.placed.shape(), good, zero),
            () -> world.remove(stale),
            () -> world.setPose(body, good, zero),
            () -> world.setPose(body, bad, draw.rotation()),
            () -> world.teleport(body, bad),
            () -> world.setPosition(stale, good),
            () -> world.setShape(stale, entry.placed.shape()),
            () -> world.setFast(stale, true),
            () -> world.setExcluded(body, stale, true),
            () -> world.setExcluded(body, body, true),
            () -> world.setPositions(two, goodThenBad, 2),
            () -> world.setPositions(two, goodTwice, 3),
            () -> world.setPositions(new long[] {body, stale}, goodTwice, 2),
            () -> world.setPoses(two, goodTwice, new float[] {1, 0, 0, 0, 0, 0, 0, 0}, 2),
            () -> world.setHeight(body, 0, 0, Float.NaN),
            () -> world.setBlock(body, 0, 0, 0, 1_000),
            () -> query.rayClosest(good, new Vector3d(), 1),
            () -> query.cast(entry.placed.shape(), good, bad),
            () -> query.nearest(good, -1),
            () -> query.at(world.tickCount() + 0.5),
            () -> query.at(world.oldestTick() - 1.0));
    int choice = draw.below(calls.size());
    assertThrows(IllegalArgumentException.class, calls.get(choice), () -> "bad call " + choice);
  }
}
