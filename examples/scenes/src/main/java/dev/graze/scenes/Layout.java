package dev.graze.scenes;

import dev.graze.shape.Box;
import dev.graze.shape.Capsule;
import dev.graze.shape.Shape;

/** Where each scene puts its bodies. {@link SceneKind} describes the results. */
final class Layout {
  private static final double DRIFT_VOLUME = 16;
  private static final double GROUND_AREA = 8;

  /** How deep a walker stands in the ground: enough that no engine's rounding loses the contact. */
  private static final double FOOTPRINT_DEPTH = 0.02;

  private static final int HOT_SPOTS = 32;
  private static final double CORE_DENSITY = 8 / DRIFT_VOLUME;
  private static final double JIGGLE = 0.004;
  private static final double LARGE_SHARE = 0.0005;
  private static final double LARGEST_SCALE = 30;
  private static final int RODS = 10;
  private static final double ROD_THICKNESS = 0.5;
  private static final double WALL_THICKNESS = 2;
  private static final int ISLANDS = 8;
  private static final double ISLAND_SPACING = 10_000;
  private static final int LONERS = 20;
  private static final double LONER_DISTANCE = 1_000_000;
  private static final int BODIES_PER_BOULDER = 100;

  private final Bodies bodies;
  private final Dice dice;
  private final int count;

  Layout(Bodies bodies, Dice dice) {
    this.bodies = bodies;
    this.dice = dice;
    count = bodies.count;
  }

  /** Returns the cube about the origin in which this many bodies have drift's density. */
  static Pen driftCube(double population) {
    return Pen.cube(0, 0, 0, StrictMath.cbrt(DRIFT_VOLUME * population) / 2);
  }

  void drift() {
    fill(driftCube(count));
  }

  void crowd() {
    double reach = StrictMath.sqrt(GROUND_AREA * count) / 2;
    bodies.create(0, new Box((float) reach, 0.5f, (float) reach), Pen.cube(0, -0.5, 0, 0));
    bodies.statics.set(0);
    for (int body = 1; body < count; body++) {
      Shape shape = bodies.randomShape(1);
      double height = shape instanceof Box box ? box.halfY() : shape.boundingRadius();
      bodies.create(body, shape, Pen.slab(1, 0, reach).centredOn(0, height - FOOTPRINT_DEPTH, 0));
      if (shape instanceof Box) {
        bodies.faceAnyWay(body);
      }
    }
  }

  /**
   * One pen for a whole hot spot would let it flatten out as the ticks pass. But a Gaussian is a
   * mixture of uniform distributions whose reaches are the lengths of 3D Gaussian vectors. So each
   * body bounces in a pen drawn that way, and the spot keeps its profile for ever.
   */
  void clusters() {
    // The k-th spot's population falls as k^-1.5: the first has 181 times that of the last.
    var weightUpTo = new double[HOT_SPOTS + 1];
    for (int spot = 1; spot <= HOT_SPOTS; spot++) {
      weightUpTo[spot] = weightUpTo[spot - 1] + StrictMath.pow(spot, -1.5);
    }
    // Spots lie far enough apart that their cores seldom add up.
    double spread = 4 * driftCube(count).reachX();
    int[] order = dice.permutation(count);
    int placed = 0;
    for (int spot = 1; spot <= HOT_SPOTS; spot++) {
      int end = (int) Math.round(count * weightUpTo[spot] / weightUpTo[HOT_SPOTS]);
      double sigma = StrictMath.cbrt((end - placed) / CORE_DENSITY) / StrictMath.sqrt(2 * Math.PI);
      double x = dice.within(spread);
      double y = dice.within(spread);
      double z = dice.within(spread);
      for (; placed < end; placed++) {
        double reachX = sigma * dice.gaussianLength();
        double reachY = sigma * dice.gaussianLength();
        double reachZ = sigma * dice.gaussianLength();
        bodies.createRandom(order[placed], 1, new Pen(x, y, z, reachX, reachY, reachZ));
      }
    }
  }

  void pile() {
    // A stack of h cubes has h - 1 contacts, so even a small pile needs tall stacks.
    int height = Math.max(20, (int) StrictMath.cbrt(count));
    int stacksInRow = (int) Math.ceil(StrictMath.sqrt(Math.ceilDiv(count, height)));
    double reach = JIGGLE / StrictMath.sqrt(3);
    int[] sites = dice.permutation(count);
    for (int body = 0; body < count; body++) {
      int level = sites[body] % height;
      int stack = sites[body] / height;
      int row = stack / stacksInRow;
      Pen site = Pen.cube(1.2 * (stack % stacksInRow), 0.99 * level, 1.2 * row, reach);
      bodies.create(body, new Box(0.5f, 0.5f, 0.5f), site);
    }
  }

  void sizes() {
    Pen world = driftCube(count);
    int rods = Math.min(RODS, count / 2);
    for (int rod = 0; rod < rods; rod++) {
      Pen half = Pen.slab(rod % 3, world.reachX(), ROD_THICKNESS / 2);
      var shape = new Box((float) half.reachX(), (float) half.reachY(), (float) half.reachZ());
      bodies.create(rod, shape, Pen.slab(rod % 3, 0, world.reachX()));
    }
    long large = Math.round(LARGE_SHARE * count);
    int[] ranks = dice.permutation(count - rods);
    for (int body = rods; body < count; body++) {
      boolean isLarge = ranks[body - rods] < large;
      double scale = isLarge ? StrictMath.pow(LARGEST_SCALE, dice.between(0, 1)) : 1;
      bodies.createRandom(body, scale, world);
    }
  }

  void wall(int thinAxis) {
    double side = StrictMath.sqrt(DRIFT_VOLUME * count / WALL_THICKNESS);
    fill(Pen.slab(thinAxis, WALL_THICKNESS / 2, side / 2));
  }

  void islands() {
    int loners = Math.min(LONERS, count / 2);
    Pen island = driftCube((double) (count - loners) / ISLANDS);
    int[] order = dice.permutation(count);
    for (int i = 0; i < loners; i++) {
      double[] way = dice.direction(3);
      bodies.createRandom(order[i], 1, moved(driftCube(1), LONER_DISTANCE, way));
    }
    for (int i = loners; i < count; i++) {
      double[] corner = {(i & 1) - 0.5, (i >> 1 & 1) - 0.5, (i >> 2 & 1) - 0.5};
      bodies.createRandom(order[i], 1, moved(island, ISLAND_SPACING, corner));
    }
  }

  void mixed() {
    var mix = new ConvexMix(dice);
    Pen world = driftCube(count);
    for (int body = 0; body < count; body++) {
      bodies.create(body, mix.draw(), world);
      bodies.turnAnyWay(body);
    }
  }

  void terrain() {
    var hills = new Hills(GROUND_AREA * count, dice);
    bodies.create(0, hills.field(), Pen.cube(-hills.reach(), 0, -hills.reach(), 0));
    bodies.standOn(hills);
    Pen land = Pen.slab(1, 0, hills.reach());
    var boulders = new Boulders(dice);
    int statics = 1 + count / BODIES_PER_BOULDER;
    bodies.statics.set(0, statics);
    for (int body = 1; body < statics; body++) {
      bodies.create(body, boulders.draw(), land);
      bodies.turnAnyWay(body);
    }
    for (int body = statics; body < count; body++) {
      var walker = new Capsule((float) dice.between(0.25, 0.5), dice.size(1));
      bodies.create(body, walker, land.centredOn(0, walker.boundingRadius() - FOOTPRINT_DEPTH, 0));
    }
  }

  private static Pen moved(Pen pen, double scale, double[] way) {
    return pen.centredOn(scale * way[0], scale * way[1], scale * way[2]);
  }

  private void fill(Pen pen) {
    for (int body = 0; body < count; body++) {
      bodies.createRandom(body, 1, pen);
    }
  }
}
