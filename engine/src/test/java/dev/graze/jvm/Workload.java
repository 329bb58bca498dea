package dev.graze.jvm;

import dev.graze.BoxArrays;
import dev.graze.Broadphase;
import dev.graze.OverlapTester;
import dev.graze.ShapePair;
import dev.graze.SphereArrays;
import dev.graze.WorldOptions;
import dev.graze.reference.BoundsPairs;
import dev.graze.shape.Shape;
import dev.graze.testing.Draw;
import dev.graze.testing.Layout;
import dev.graze.testing.Placed;
import dev.graze.testing.ShapeArrays;
import dev.graze.testing.ShapeKind;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Steady uses of the engine, none of which may allocate. */
enum Workload {
  FIFTY_BODIES,
  SPHERES,
  BOXES,
  MANIFOLDS,
  CAPSULES,
  EVERY_SHAPE_IN_TICKS,
  EVERY_SHAPE_IN_QUERIES,
  SINGLE_POSES,
  ADDS_AND_REMOVES,
  PROPERTY_CHANGES,
  MOSTLY_AT_REST,
  LARGE_ON_TWO_THREADS,
  BROADPHASE,
  OVERLAP_TESTER,
  EVERY_QUERY,
  MOVES_BETWEEN_QUERIES,
  SMALL_TICKS_THEN_QUERIES,
  LARGE_TICKS_THEN_QUERIES,
  SHAPE_PAIR,
  SERVER,
  /** Does allocate, to show that the measure would see it. */
  CONTROL;

  private static final WorldOptions PLAIN = WorldOptions.DEFAULT;

  /** Keeps the control's garbage from being optimised away. */
  static volatile Object escaped;

  /** How many steps to measure. A small workload needs many to meet every stage of the JIT. */
  int steps() {
    return switch (this) {
      case FIFTY_BODIES -> 3_000;
      case LARGE_ON_TWO_THREADS -> 30;
      case LARGE_TICKS_THEN_QUERIES -> 50;
      default -> 300;
    };
  }

  /** Sets up, and returns what runs a numbered step and counts the overlaps that it found. */
  IntUnaryOperator start() {
    Draw draw = new Draw(1);
    return switch (this) {
      case FIFTY_BODIES -> new SteadyWorld(PLAIN, mixed(draw, 50))::moveInBulk;
      case SPHERES -> new SteadyWorld(PLAIN, of(draw, () -> draw.sphere(1)))::moveInBulk;
      case BOXES -> new SteadyWorld(PLAIN, of(draw, () -> draw.box(1)))::moveInBulk;
      case MANIFOLDS -> new SteadyWorld(PLAIN.withManifolds(true), mixed(draw, 300))::moveInBulk;
      case CAPSULES ->
          new SteadyWorld(PLAIN, EveryShape.crowd(draw, ShapeKind.ALL.subList(0, 3), 60))
              ::moveInBulk;
      case EVERY_SHAPE_IN_TICKS ->
          new SteadyWorld(PLAIN.withManifolds(true), EveryShape.crowd(draw, ShapeKind.ALL, 54))
              ::moveInBulk;
      case EVERY_SHAPE_IN_QUERIES -> new EveryShape(draw)::ask;
      case SINGLE_POSES -> new SteadyWorld(PLAIN, mixed(draw, 100))::moveOneByOne;
      case ADDS_AND_REMOVES -> new SteadyWorld(PLAIN, mixed(draw, 300))::replaceSome;
      case PROPERTY_CHANGES -> new SteadyWorld(PLAIN, mixed(draw, 300))::changeProperties;
      case MOSTLY_AT_REST -> new SteadyWorld(PLAIN, mixed(draw, 10_000))::moveAFew;
      case LARGE_ON_TWO_THREADS ->
          new SteadyWorld(PLAIN.withThreads(2), Layout.HUGE_BODIES.bodies(draw, 20_000))
              ::moveInBulk;
      case BROADPHASE -> broadphase(mixed(draw, 50));
      case OVERLAP_TESTER -> overlapTester(draw);
      case EVERY_QUERY -> new SteadyQueries(PLAIN, mixed(draw, 1_000))::askEverything;
      case MOVES_BETWEEN_QUERIES -> new SteadyQueries(PLAIN, mixed(draw, 10_000))::moveAndAsk;
      case SMALL_TICKS_THEN_QUERIES -> new SteadyQueries(PLAIN, mixed(draw, 50))::tickAndAsk;
      case LARGE_TICKS_THEN_QUERIES ->
          new SteadyQueries(PLAIN.withThreads(2), mixed(draw, 10_000))::tickAndAsk;
      case SHAPE_PAIR -> shapePair(mixed(draw, 20));
      case SERVER -> new SteadyServer(draw)::tick;

      case CONTROL ->
          _ -> {
            escaped = new Object();
            return 1;
          };
    };
  }

  private static List<Placed> mixed(Draw draw, int count) {
    return Layout.UNIFORM.bodies(draw, count);
  }

  private static List<Placed> of(Draw draw, Supplier<Shape> shapes) {
    return Stream.generate(() -> draw.place(shapes.get(), draw.inCube(3))).limit(100).toList();
  }

  private static IntUnaryOperator broadphase(List<Placed> bodies) {
    Broadphase broadphase = new Broadphase();
    double[] boxes = BoundsPairs.boundsOf(bodies.stream().map(Placed::solid).toList());
    return _ -> {
      int last = broadphase.findPairs(boxes, bodies.size()) - 1;
      return broadphase.b(last) - broadphase.a(last);
    };
  }

  private static IntUnaryOperator overlapTester(Draw draw) {
    OverlapTester tester = new OverlapTester();
    SphereArrays spheres = ShapeArrays.spheres(of(draw, () -> draw.sphere(3)));
    BoxArrays boxes = ShapeArrays.boxes(of(draw, () -> draw.box(3)));
    BoxArrays others = ShapeArrays.boxes(of(draw, () -> draw.box(3)));
    boolean[] results = new boolean[100];
    return step -> {
      int count = 1 + step % results.length;
      tester.test(spheres, spheres, count, results);
      tester.test(spheres, boxes, count, results);
      tester.test(boxes, others, count, results);
      return results[count - 1] ? 1 : 0;
    };
  }

  private static IntUnaryOperator shapePair(List<Placed> bodies) {
    ShapePair pair = new ShapePair();
    Vector3d[] positions =
        bodies.stream().map(body -> body.position().toJoml().mul(0.3)).toArray(Vector3d[]::new);
    Vector3d point = new Vector3d();
    Vector3f normal = new Vector3f();
    return step -> {
      int found = 0;
      int a = step % positions.length;
      pair.setA(bodies.get(a).shape(), positions[a], bodies.get(a).rotation());
      for (int b = 0; b < positions.length; b++) {
        pair.setB(bodies.get(b).shape(), positions[b], bodies.get(b).rotation());
        found += pair.overlaps() ? 1 : 0;
        found += pair.distance() > pair.pointOnA(point).x ? 1 : 0;
        found += pair.penetration() && pair.depth() > pair.normal(normal).x ? 1 : 0;
        found += pair.cast(positions[b]) && pair.fraction() > pair.pointOnB(point).x ? 1 : 0;
      }
      return found;
    };
  }
}
