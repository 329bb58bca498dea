package dev.graze;

import static dev.graze.internal.support.Checks.present;

import dev.graze.internal.query.Searcher;
import dev.graze.internal.store.Bodies;
import dev.graze.internal.store.PoseLoader;
import dev.graze.internal.support.Argument;
import dev.graze.internal.support.Checks;
import dev.graze.internal.support.Limits;
import dev.graze.internal.support.Quaternions;
import dev.graze.internal.support.Refusals;
import dev.graze.internal.support.Workers;
import dev.graze.shape.HeightField;
import dev.graze.shape.Shape;
import dev.graze.shape.Voxels;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3i;
import org.joml.Vector3ic;

/**
 * A set of bodies, each a shape with a pose. Set the poses, call {@link #detect()}, and read what
 * touches what.
 *
 * <p>A body is a {@code long} handle, which is never 0 and is issued only once, unless the world is
 * {@linkplain #restore rolled back}. Rotations may have any non-zero length. A call with a stale
 * handle, a coordinate that is NaN or past {@link #MAX_COORDINATE}, a zero or non-finite rotation,
 * or a short array throws {@link IllegalArgumentException} and changes nothing.
 *
 * <p>One thread may write to a world at a time. Any number may read it while none writes.
 */
public final class World implements AutoCloseable {
  /** How far from zero a coordinate may be. */
  public static final double MAX_COORDINATE = Limits.MAX_COORDINATE;

  /** How many bodies a world holds. */
  public static final int MAX_BODIES = Limits.MAX_BODIES;

  private final Bodies bodies;
  private final Workers workers;
  private final PoseLoader poseLoader;
  private final Tick tick;

  private boolean closed;

  /** Creates an empty world with {@link WorldOptions#DEFAULT}. */
  public World() {
    this(WorldOptions.DEFAULT);
  }

  /**
   * Creates an empty world. The first in a JVM takes up to two seconds: see {@link
   * WorldOptions#warmUp()}.
   *
   * @throws IllegalStateException if the JVM was started without the vector module
   */
  public World(WorldOptions options) {
    Startup.prepare(present(Argument.OPTIONS, options).warmUp());
    bodies = new Bodies(options.history());
    if (options.fastBodies()) {
      bodies.motion.startTracking();
    }
    workers = new Workers(options.threads());
    poseLoader = new PoseLoader(bodies, workers);
    tick = new Tick(bodies, workers, options.manifolds());
    workers.stopAfter(tick);
  }

  /** Adds a body with no rotation, and returns its handle. */
  public long add(Shape shape, Vector3dc position) {
    return add(shape, position, Quaternions.IDENTITY);
  }

  /** Adds a body, and returns its handle. */
  public long add(Shape shape, Vector3dc position, Quaternionfc rotation) {
    checkOpen();
    present(Argument.SHAPE, shape);
    Checks.point(Argument.POSITION, position);
    Checks.rotation(Argument.ROTATION, rotation);
    int index = bodies.add(shape);
    bodies.setPosition(index, position.x(), position.y(), position.z());
    bodies.setRotation(index, rotation.x(), rotation.y(), rotation.z(), rotation.w());
    bodies.motion.restart(index);
    return bodies.handle(index);
  }

  /** Adds a {@linkplain #setStatic static} body with no rotation, and returns its handle. */
  public long addStatic(Shape shape, Vector3dc position) {
    return addStatic(shape, position, Quaternions.IDENTITY);
  }

  /** Adds a {@linkplain #setStatic static} body, and returns its handle. */
  public long addStatic(Shape shape, Vector3dc position, Quaternionfc rotation) {
    long body = add(shape, position, rotation);
    setStatic(body, true);
    return body;
  }

  /** Removes a body. The last tick's results still name it, and the next tick ends its contacts. */
  public void remove(long body) {
    bodies.remove(index(body));
  }

  /** Says whether a handle names a body that is in the world. */
  public boolean contains(long body) {
    return bodies.handles.isLive(body);
  }

  /** Returns the number of bodies. */
  public int size() {
    return bodies.handles.size();
  }

  /** Returns a new array of every body's handle, in order. */
  public long[] bodies() {
    return IntStream.range(0, bodies.handles.bound())
        .filter(bodies.members()::contains)
        .mapToLong(bodies::handle)
        .toArray();
  }

  /** Returns a body's shape. */
  public Shape shape(long body) {
    return bodies.shape(index(body));
  }

  /** Gives a body another shape. */
  public void setShape(long body, Shape shape) {
    bodies.setShape(index(body), present(Argument.SHAPE, shape));
  }

  /** Changes one sample of a body's {@link HeightField}. */
  public void setHeight(long body, int column, int row, float height) {
    bodies.editor.setHeight(index(body), column, row, height);
  }

  /** Opens or closes one cell of a body's {@link HeightField}. */
  public void setHole(long body, int column, int row, boolean hole) {
    bodies.editor.setHole(index(body), column, row, hole);
  }

  /** Makes one block of a body's {@link Voxels} an entry of their palette, where 0 is air. */
  public void setBlock(long body, int x, int y, int z, int block) {
    bodies.editor.setBlock(index(body), x, y, z, block);
  }

  /**
   * Finds the block of a body's {@link Voxels} that a hit or a contact is on: the nearest one, of
   * the 27 about a point in the world, that is not air.
   *
   * @return whether there is one; if so, {@code dest} has its coordinates
   */
  public boolean findBlock(long body, Vector3dc point, Vector3i dest) {
    int index = index(body);
    Checks.point(Argument.POINT, point);
    return bodies.editor.findBlock(index, point, dest);
  }

  /**
   * Reports that the storage behind a body's {@linkplain Voxels#backedBy backed voxels} has changed
   * between two corners, both included.
   */
  public void blocksChanged(long body, Vector3ic min, Vector3ic max) {
    bodies.editor.blocksChanged(index(body), min, max);
  }

  /** Puts a body's position in {@code dest}, and returns that. */
  public Vector3d position(long body, Vector3d dest) {
    int at = 3 * index(body);
    return dest.set(bodies.positions[at], bodies.positions[at + 1], bodies.positions[at + 2]);
  }

  /** Puts a body's rotation, at unit length, in {@code dest}, and returns that. */
  public Quaternionf rotation(long body, Quaternionf dest) {
    return Quaternions.normalise(bodies.rotations, 4 * index(body), dest);
  }

  /**
   * Puts the corners of an axis-aligned box that holds a body, with a little to spare, in two
   * vectors.
   */
  public void bounds(long body, Vector3d min, Vector3d max) {
    int index = index(body);
    for (int axis = 0; axis < 3; axis++) {
      min.setComponent(axis, bodies.centre(index, axis) - bodies.reaches[3 * index + axis]);
      max.setComponent(axis, bodies.centre(index, axis) + bodies.reaches[3 * index + axis]);
    }
  }

  /** Moves a body, keeping its rotation. */
  public void setPosition(long body, Vector3dc position) {
    int index = index(body);
    Checks.point(Argument.POSITION, position);
    bodies.setPosition(index, position.x(), position.y(), position.z());
  }

  /** Turns a body, keeping its position. */
  public void setRotation(long body, Quaternionfc rotation) {
    int index = index(body);
    Checks.rotation(Argument.ROTATION, rotation);
    bodies.setRotation(index, rotation.x(), rotation.y(), rotation.z(), rotation.w());
  }

  /** Moves and turns a body. */
  public void setPose(long body, Vector3dc position, Quaternionfc rotation) {
    int index = index(body);
    Checks.point(Argument.POSITION, position);
    Checks.rotation(Argument.ROTATION, rotation);
    bodies.setPosition(index, position.x(), position.y(), position.z());
    bodies.setRotation(index, rotation.x(), rotation.y(), rotation.z(), rotation.w());
  }

  /** Puts a body somewhere without its having travelled there, for sweeps and for rewind. */
  public void teleport(long body, Vector3dc position) {
    setPosition(body, position);
    bodies.markJumped(index(body));
  }

  /** The same, with a new rotation. */
  public void teleport(long body, Vector3dc position, Quaternionfc rotation) {
    setPose(body, position, rotation);
    bodies.markJumped(index(body));
  }

  /**
   * Moves the first {@code count} of some bodies, keeping their rotations.
   *
   * @param positions x, y and z for each body
   */
  public void setPositions(long[] bodies, double[] positions, int count) {
    checkOpen();
    poseLoader.load(
        present(Argument.BODIES, bodies), present(Argument.POSITIONS, positions), null, count);
  }

  /**
   * Moves and turns the first {@code count} of some bodies. A body that is given the pose that it
   * already has counts as resting, and one that is named twice gets the later pose.
   *
   * @param positions x, y and z for each body
   * @param rotations a quaternion's x, y, z and w for each body
   */
  public void setPoses(long[] bodies, double[] positions, float[] rotations, int count) {
    checkOpen();
    poseLoader.load(
        present(Argument.BODIES, bodies),
        present(Argument.POSITIONS, positions),
        present(Argument.ROTATIONS, rotations),
        count);
  }

  /** Says whether a body is static. */
  public boolean isStatic(long body) {
    return bodies.statics.contains(index(body));
  }

  /** Sets whether a body is static. Static bodies never pair with each other, but may be moved. */
  public void setStatic(long body, boolean isStatic) {
    bodies.setStatic(index(body), isStatic);
  }

  /** Says whether a body is a sensor. */
  public boolean isSensor(long body) {
    return bodies.sensors.contains(index(body));
  }

  /** Sets whether a body is a sensor, whose contacts have events but no depth, normal or point. */
  public void setSensor(long body, boolean isSensor) {
    bodies.setSensor(index(body), isSensor);
  }

  /** Says whether a body is fast. */
  public boolean isFast(long body) {
    return bodies.motion.fast.contains(index(body));
  }

  /**
   * Sets whether a body is fast. A tick sweeps a fast body and all the others along straight lines,
   * each from where it was at the last tick, or was added or teleported since, and with its new
   * rotation all the way. See {@link Contacts#timeOfImpact}.
   *
   * @throws IllegalStateException unless the world was created with {@link
   *     WorldOptions#fastBodies()}
   */
  public void setFast(long body, boolean isFast) {
    bodies.setFast(index(body), isFast);
  }

  /** Returns a body's filter. */
  public Filter filter(long body) {
    int index = index(body);
    return new Filter(bodies.filters.category(index), bodies.filters.mask(index));
  }

  /** Sets which bodies a body may pair with. */
  public void setFilter(long body, Filter filter) {
    bodies.setFilter(index(body), present(Argument.FILTER, filter).category(), filter.mask());
  }

  /** Says whether two bodies are kept from pairing by {@link #setExcluded}. */
  public boolean isExcluded(long a, long b) {
    return bodies.filters.isExcluded(index(Argument.A, a), index(Argument.B, b));
  }

  /** Sets whether two different bodies are kept from pairing, whatever their filters say. */
  public void setExcluded(long a, long b, boolean excluded) {
    int indexA = index(Argument.A, a);
    int indexB = index(Argument.B, b);
    if (indexA == indexB) {
      throw Refusals.sameBody();
    }
    bodies.filters.setExcluded(indexA, indexB, excluded);
    bodies.markChanged(indexA);
  }

  /** Returns a body's user data, which is 0 at first. */
  public long userData(long body) {
    return bodies.userData[index(body)];
  }

  /** Attaches a number of the caller's choosing to a body, such as an entity's id. */
  public void setUserData(long body, long userData) {
    bodies.setUserData(index(body), userData);
  }

  /**
   * Runs a tick: finds every pair of bodies that touch, and which pairs began and ceased to.
   *
   * @return the same as {@link #contacts()}
   * @throws TooManyPairsException if the bodies are too crowded; the last tick's results then stay
   */
  public Contacts detect() {
    checkOpen();
    tick.run();
    return tick.contacts;
  }

  /** Returns the last tick's contacts. */
  public Contacts contacts() {
    return tick.contacts;
  }

  /** Returns the pairs that touch in the last tick and did not in the one before. */
  public BodyPairs begun() {
    return tick.begun;
  }

  /**
   * Returns the pairs that touched in the tick before the last and no longer do, for any reason.
   */
  public BodyPairs ended() {
    return tick.ended;
  }

  /** Returns the last tick's times and counts. */
  public TickStats stats() {
    return tick.stats;
  }

  /** Returns how many ticks have run, which is also the number of the last. */
  public long tickCount() {
    return bodies.tickCount;
  }

  /** Returns the oldest tick that {@link Query#at} accepts. If none is kept, it is the next one. */
  public long oldestTick() {
    return tick.history == null ? bodies.tickCount + 1 : tick.history.oldestTick();
  }

  /** Puts this world's state in {@code dest}, and returns that. */
  public Snapshot save(Snapshot dest) {
    checkOpen();
    tick.save(present(Argument.SNAPSHOT, dest));
    return dest;
  }

  /**
   * Takes the state of a snapshot of any world, so that the same calls give the same results as
   * they did from there. Handles that were issued since are void, and will be issued again. This
   * world keeps its options and its queries, and forgets its past ticks.
   */
  public void restore(Snapshot snapshot) {
    checkOpen();
    tick.restore(present(Argument.SNAPSHOT, snapshot));
  }

  /** Returns a new query of this world, for one thread to keep. Readers may call this too. */
  public Query newQuery() {
    checkOpen();
    return new Query(this, new Searcher(bodies, tick.queryIndex(), tick.history));
  }

  /**
   * Ends the world's threads. After that, calls that name or add a body or run a tick throw {@link
   * IllegalStateException}. A world with one thread holds nothing but memory, and need not be
   * closed.
   */
  @Override
  public void close() {
    closed = true;
    workers.stop();
  }

  private int index(long body) {
    return index(Argument.BODY, body);
  }

  private int index(Argument name, long body) {
    checkOpen();
    return bodies.handles.index(name, body);
  }

  void checkOpen() {
    if (closed) {
      throw Refusals.closed();
    }
  }
}
