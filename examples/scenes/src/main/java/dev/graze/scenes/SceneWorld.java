package dev.graze.scenes;

import dev.graze.Contacts;
import dev.graze.World;
import dev.graze.WorldOptions;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * A world that follows a scene, and the one definition of a timed tick. Call {@link #prepare()} and
 * {@link #tick()} in turn. Each body's user data is its index in the scene.
 */
public final class SceneWorld implements AutoCloseable {
  private final Scene scene;
  private final World world;
  private final long[] handles;
  private final long[] moverHandles;
  private final Vector3d position = new Vector3d();
  private final Quaternionf rotation = new Quaternionf();
  private final Vector3f normal = new Vector3f();
  private final Vector3d point = new Vector3d();
  private boolean isPrepared;

  /** Depends on everything that a tick read, so that the JIT cannot drop the reading. */
  @SuppressWarnings("UnusedVariable")
  private double sink;

  /** Creates a world that holds every body of the scene, as it now stands. */
  public SceneWorld(Scene scene, WorldOptions options) {
    this.scene = scene;
    world = new World(options);
    handles = new long[scene.size()];
    moverHandles = new long[scene.size()];
    for (int body = 0; body < scene.size(); body++) {
      add(body, scene.positions(), scene.rotations(), body);
    }
  }

  /** Returns the world, for reading its results. */
  public World world() {
    return world;
  }

  /** Returns the handle of the body with this index in the scene. */
  public long handle(int body) {
    return handles[body];
  }

  /**
   * Does the untimed part of a tick: advances the scene and gathers the movers' handles.
   *
   * @throws IllegalStateException if the last step has not been handed to the world
   */
  public void prepare() {
    if (isPrepared) {
      throw new IllegalStateException("call tick() before the next prepare()");
    }
    scene.advance();
    Batch moved = scene.moved();
    for (int i = 0; i < moved.size(); i++) {
      moverHandles[i] = handles[moved.body(i)];
    }
    isPrepared = true;
  }

  /**
   * Does the timed part: removes and adds, hands over the poses, detects and reads every contact.
   *
   * @throws IllegalStateException if no step is prepared
   */
  public void tick() {
    if (!isPrepared) {
      throw new IllegalStateException("call prepare() before each tick()");
    }
    isPrepared = false;
    Batch removed = scene.removed();
    for (int i = 0; i < removed.size(); i++) {
      world.remove(handles[removed.body(i)]);
    }
    Batch added = scene.added();
    for (int i = 0; i < added.size(); i++) {
      add(added.body(i), added.positions(), added.rotations(), i);
    }
    Batch moved = scene.moved();
    world.setPoses(moverHandles, moved.positions(), moved.rotations(), moved.size());
    sink = read(world.detect());
  }

  private void add(int body, double[] positions, float[] rotations, int at) {
    position.set(positions[3 * at], positions[3 * at + 1], positions[3 * at + 2]);
    rotation.set(
        rotations[4 * at], rotations[4 * at + 1], rotations[4 * at + 2], rotations[4 * at + 3]);
    handles[body] =
        scene.isStatic(body)
            ? world.addStatic(scene.shape(body), position, rotation)
            : world.add(scene.shape(body), position, rotation);
    world.setUserData(handles[body], body);
  }

  private double read(Contacts contacts) {
    long pairs = 0;
    double geometry = 0;
    for (int i = 0; i < contacts.size(); i++) {
      contacts.normal(i, normal);
      contacts.point(i, point);
      pairs += contacts.a(i) ^ contacts.b(i);
      geometry += contacts.depth(i) + normal.x + normal.y + normal.z + point.x + point.y + point.z;
    }
    return geometry + (double) pairs;
  }

  @Override
  public void close() {
    world.close();
  }
}
