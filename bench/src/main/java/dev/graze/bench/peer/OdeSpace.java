package dev.graze.bench.peer;

import org.ode4j.ode.DGeom;
import org.ode4j.ode.DGeom.DNearCallback;
import org.ode4j.ode.DSpace;
import org.ode4j.ode.OdeHelper;

/** The fastest of ode4j's spaces, its bounding volume hierarchy, with an id for each geom. */
final class OdeSpace {
  private static final long MOVER = 1;
  private static final long STATIC = 2;

  /** The tree is sorted only after an add. Left alone, it slows by a third in 40 ticks of drift. */
  private static final int TICKS_BETWEEN_SORTS = 10;

  private final DSpace space = OdeHelper.createBVHSpace(null, 8, false, 0.1, STATIC);
  private int ticks;

  void add(DGeom geom, int id, boolean isStatic) {
    geom.setData(id);
    geom.setCategoryBits(isStatic ? STATIC : MOVER);
    space.add(geom);
  }

  static int id(DGeom geom) {
    return (Integer) geom.getData();
  }

  /** Calls back for each pair whose bounds overlap. */
  void collide(DNearCallback callback) {
    if (++ticks % TICKS_BETWEEN_SORTS == 0) {
      DGeom any = space.getGeoms().iterator().next();
      space.remove(any);
      space.add(any);
    }
    space.collide(null, callback);
  }
}
