package dev.graze.jvm;

import dev.graze.Query;
import dev.graze.ShapePair;
import dev.graze.World;
import dev.graze.shape.Shape;
import dev.graze.testing.Draw;
import dev.graze.testing.Placed;
import dev.graze.testing.ShapeKind;
import dev.graze.testing.Surfaces;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** Asks every question about every kind of shape, over a height field that is being edited. */
final class EveryShape {
  private static final int CELLS = 8;

  private final World world = new World();
  private final Query query = world.newQuery();
  private final ShapePair pair = new ShapePair();
  private final Shape[] shapes;
  private final long ground;
  private final Vector3d origin = new Vector3d();
  private final Vector3d position = new Vector3d();
  private final Vector3d motion = new Vector3d(2, -1, 1);
  private final Quaternionf rotation = new Quaternionf(1, 2, 3, 4);

  EveryShape(Draw draw) {
    List<Placed> bodies = crowd(draw, ShapeKind.ALL, 2 * ShapeKind.ALL.size());
    bodies.forEach(body -> world.add(body.shape(), body.position().toJoml(), body.rotation()));
    shapes = bodies.stream().map(Placed::shape).toArray(Shape[]::new);
    ground = world.addStatic(Surfaces.level(4, CELLS), new Vector3d(-2, 0, -2));
  }

  /** Bodies of the kinds in turn, of which each touches about one other. */
  static List<Placed> crowd(Draw draw, List<ShapeKind> kinds, int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> kinds.get(i % kinds.size()).draw(draw, 1))
        .map(shape -> draw.place(shape, draw.inCube(0.7 * Math.cbrt(count))))
        .toList();
  }

  int ask(int step) {
    world.setHeight(ground, step % CELLS, step % 3, step % 5 * 0.1f);
    world.setHole(ground, step % CELLS, step % 5, step % 3 == 0);
    Shape shape = shapes[step % shapes.length];
    position.set(step % 3 * 0.4 - 0.5, step % 2 * 0.9, 0.1);
    int found =
        query.overlap(shape, position, rotation).size()
            + query.contacts(shape, position, rotation).size()
            + query.cast(shape, position, rotation, motion).size()
            + query.rayAll(position, motion, 9).size()
            + query.nearest(position, 9, 3).size();
    pair.setA(shape, position, rotation);
    for (Shape other : shapes) {
      pair.setB(other, origin);
      found += pair.overlaps() && pair.penetration() ? 1 : 0;
      found += pair.distance() > 0 && pair.cast(motion) ? 1 : 0;
    }
    return found + world.detect().size();
  }
}
