package dev.graze.jvm;

import dev.graze.BodyPairs;
import dev.graze.Contacts;
import dev.graze.Filter;
import dev.graze.TickStats.Stage;
import dev.graze.World;
import dev.graze.WorldOptions;
import dev.graze.shape.Shape;
import dev.graze.testing.Draw;
import dev.graze.testing.Placed;
import dev.graze.testing.PoseArrays;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * A world whose bodies cycle through a few poses, driven by code that allocates nothing itself.
 * Each step ends in a tick and returns its number of contacts.
 */
final class SteadyWorld {
  private static final int FRAMES = 5;
  private static final Filter PICKY = new Filter(2, 2);

  final World world;

  private final boolean manifolds;
  private final long[] bodies;
  private final Shape[] shapes;
  private final double[][] positions = new double[FRAMES][];
  private final float[] rotations;
  private final Vector3d position = new Vector3d();
  private final Vector3f normal = new Vector3f();
  private final Quaternionf rotation = new Quaternionf();

  /** Takes in all that is read, so that no read can be optimised away. */
  double sink;

  SteadyWorld(WorldOptions options, List<Placed> placed) {
    world = new World(options);
    manifolds = options.manifolds();
    shapes = placed.stream().map(Placed::shape).toArray(Shape[]::new);
    rotations = PoseArrays.rotations(placed);
    Draw draw = new Draw(2);
    for (int frame = 0; frame < FRAMES; frame++) {
      positions[frame] =
          PoseArrays.positions(
              placed.stream().map(each -> each.movedBy(draw.inCube(0.2))).toList());
    }
    bodies = new long[placed.size()];
    for (int i = 0; i < bodies.length; i++) {
      load(i, 0);
      bodies[i] = world.add(shapes[i], position, rotation);
    }
  }

  int moveInBulk(int step) {
    if (step % 2 == 0) {
      world.setPoses(bodies, positions[step % FRAMES], rotations, bodies.length);
    } else {
      world.setPositions(bodies, positions[step % FRAMES], bodies.length);
    }
    return tick();
  }

  int moveOneByOne(int step) {
    for (int i = 0; i < bodies.length; i++) {
      load(i, step);
      world.setPosition(bodies[i], position);
      world.setRotation(bodies[i], rotation);
      sink += world.position(bodies[i], position).x + world.rotation(bodies[i], rotation).w;
    }
    return tick();
  }

  /** A window of one body in fifty moves on through the world, so that bodies wake and settle. */
  int moveAFew(int step) {
    int window = bodies.length / 50;
    for (int k = 0; k < window; k++) {
      int i = (step * window / 4 + k) % bodies.length;
      load(i, step);
      world.setPose(bodies[i], position, rotation);
    }
    return tick();
  }

  /** Puts one body where another one was in some frame, with no tick. */
  void teleport(int body, int toBody, int step) {
    load(toBody, step);
    world.setPose(bodies[body], position, rotation);
  }

  int replaceSome(int step) {
    for (int i = step % 10; i < bodies.length; i += 10) {
      world.remove(bodies[i]);
      load(i, step);
      bodies[i] = world.add(shapes[i], position, rotation);
    }
    return tick();
  }

  int changeProperties(int step) {
    boolean on = step % 2 == 0;
    for (int i = step / 2 % 5; i + 4 < bodies.length; i += 10) {
      world.setShape(bodies[i], shapes[on ? i + 1 : i]);
      world.setSensor(bodies[i + 1], on);
      world.setStatic(bodies[i + 2], on);
      world.setFilter(bodies[i + 3], on ? PICKY : Filter.DEFAULT);
      world.setExcluded(bodies[i], bodies[i + 4], on);
      world.setUserData(bodies[i], step);
    }
    return tick();
  }

  private void load(int body, int step) {
    double[] frame = positions[step % FRAMES];
    position.set(frame[3 * body], frame[3 * body + 1], frame[3 * body + 2]);
    int at = 4 * body;
    rotation.set(rotations[at], rotations[at + 1], rotations[at + 2], rotations[at + 3]);
  }

  private int tick() {
    Contacts contacts = world.detect();
    for (int i = 0; i < contacts.size(); i++) {
      sink += contacts.depth(i) + contacts.normal(i, normal).x + contacts.point(i, position).x;
      for (int k = 0; manifolds && k < contacts.manifoldSize(i); k++) {
        sink += contacts.manifoldDepth(i, k) + contacts.manifoldPoint(i, k, position).x;
      }
    }
    read(contacts);
    read(world.begun());
    read(world.ended());
    sink += (double) world.stats().nanos(Stage.SWEEP);
    return contacts.size();
  }

  private void read(BodyPairs pairs) {
    for (int i = 0; i < pairs.size(); i++) {
      sink += (double) (pairs.a(i) ^ pairs.b(i) ^ pairs.userDataA(i) ^ pairs.userDataB(i));
    }
  }
}
