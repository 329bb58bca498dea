package dev.graze.bench.peer;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.function.Consumer;
import org.ode4j.ode.DGeom;
import org.ode4j.ode.DGeom.DNearCallback;
import org.ode4j.ode.DSpace;
import org.ode4j.ode.OdeHelper;
import org.ode4j.ode.internal.DxBVHSpace;
import org.ode4j.ode.internal.aabbtree.AABBTree;

/** The fastest of ode4j's spaces, its bounding volume hierarchy, with an id for each geom. */
final class OdeSpace {
  private static final long MOVER = 1;
  private static final long STATIC = 2;

  /** The tree is sorted only after an add. Left alone, it slows by a third in 40 ticks of drift. */
  private static final int TICKS_BETWEEN_SORTS = 10;

  private final DSpace space = OdeHelper.createBVHSpace(null, 8, false, 0.1, STATIC);
  private int ticks;

  /**
   * Makes room for this many geoms. ode4j has no call for that, and grows its tree 100 nodes at a
   * time, so that adding a million would take far longer than timing them.
   */
  OdeSpace(int capacity) {
    try {
      Field tree = DxBVHSpace.class.getDeclaredField("bvhTree");
      Method reserve = AABBTree.class.getDeclaredMethod("allocateNodes", int.class);
      tree.setAccessible(true);
      reserve.setAccessible(true);
      reserve.invoke(tree.get(space), capacity);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("ode4j's tree has changed", e);
    }
  }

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

  /** Calls back for each geom whose bounds overlap those of one that is in no space. */
  void collide(DGeom subject, Consumer<DGeom> callback) {
    OdeHelper.spaceCollide2(
        subject, space, null, (_, a, b) -> callback.accept(a.equals(subject) ? b : a));
  }
}
