package dev.graze.bench.peer;

import dev.graze.bench.trial.Answer;
import dev.graze.bench.trial.MovingBounds;
import dev.graze.bench.trial.Trial;
import org.agrona.collections.LongArrayList;
import org.ode4j.ode.DGeom;
import org.ode4j.ode.OdeHelper;

/** ode4j's broadphase alone: axis-aligned boxes in, overlapping pairs out. */
public final class OdeBroadphase implements Trial {
  private final MovingBounds bounds;
  private final OdeSpace space;
  private final DGeom[] geoms;
  private final LongArrayList pairs = new LongArrayList();

  /** Follows boxes whose sizes never change. */
  public OdeBroadphase(MovingBounds bounds) {
    OdeHelper.initODE();
    this.bounds = bounds;
    space = new OdeSpace(bounds.count());
    geoms = new DGeom[bounds.count()];
    for (int i = 0; i < geoms.length; i++) {
      geoms[i] =
          OdeHelper.createBox(
              2 * bounds.reach(i, 0), 2 * bounds.reach(i, 1), 2 * bounds.reach(i, 2));
      space.add(geoms[i], i, false);
    }
  }

  @Override
  public void prepare() {
    bounds.advance();
  }

  @Override
  public double run() {
    double[] centres = bounds.centres();
    for (int i = 0; i < geoms.length; i++) {
      geoms[i].setPosition(centres[3 * i], centres[3 * i + 1], centres[3 * i + 2]);
    }
    pairs.clear();
    space.collide((_, a, b) -> pairs.addLong(Answer.pair(OdeSpace.id(a), OdeSpace.id(b))));
    return pairs.size();
  }

  @Override
  public Answer answer() {
    return Answer.of(pairs.stream().mapToLong(Long::longValue));
  }
}
