package dev.graze.internal.store;

import dev.graze.internal.grid.EditLog;
import dev.graze.internal.grid.Editable;
import dev.graze.internal.support.Bits;
import dev.graze.internal.support.Limits;
import dev.graze.internal.support.Preload;
import dev.graze.internal.support.Quaternions;
import dev.graze.internal.support.Refusals;
import dev.graze.internal.support.Vec3;
import dev.graze.shape.Shape;

/** The bodies of a world, and what has changed about them. Callers have checked every argument. */
public final class Bodies extends BodyTable implements BoxSet {
  public final Handles handles = new Handles();
  public final Filters filters = new Filters(handles);
  public final Motion motion = new Motion(this);
  public final ShapeEditor editor = new ShapeEditor(this);

  /** The bodies that were added, removed or altered since the last tick. */
  public final Bits changed = new Bits();

  /** The bodies that did more than move. It stays empty in a world that keeps no ticks. */
  public final Bits redefined = new Bits();

  /** Those of the redefined that were teleported. */
  public final Bits jumped = new Bits();

  public final Bits statics = new Bits();
  public final Bits sensors = new Bits();

  /** How many past ticks the world keeps. */
  public final int keptTicks;

  public long tickCount;

  /** The changes since the last query. */
  final ChangeLog log = new ChangeLog();

  private final Outline outline = new Outline();
  private boolean touched;
  private boolean hasHadSensors;

  @SuppressWarnings("unused") // See Preload.
  private int preloaded;

  public Bodies(int keptTicks) {
    this.keptTicks = keptTicks;
  }

  /** Adds a body with the default filter, and returns its index. Its pose must be set next. */
  public int add(Shape shape) {
    int index = handles.nextIndex();
    makeRoom(index);
    handles.issue(index);
    statics.remove(index);
    sensors.remove(index);
    userData[index] = 0;
    storeShape(index, shape);
    storeOutline(index);
    markRedefined(index);
    return index;
  }

  /** Puts the next index in a state that was saved. A live one's shape and pose must follow. */
  public void append(Handles.Standing standing, int generation) {
    makeRoom(handles.bound());
    handles.append(standing, generation);
  }

  public void remove(int index) {
    handles.retire(index);
    filters.forget(index);
    motion.setFast(index, false);
    shapes[index] = null;
    markRedefined(index);
  }

  @Override
  public long handle(int index) {
    return handles.handle(index);
  }

  @Override
  public int rank(int index) {
    return index;
  }

  @Override
  public int rankBound() {
    return handles.bound();
  }

  @Override
  public long edits(int index) {
    return EditLog.PRESENT;
  }

  @Override
  public Bits members() {
    return handles.live();
  }

  @Override
  public int size() {
    return handles.size();
  }

  @Override
  public ChangeLog log() {
    return log;
  }

  /** Says that the poses and sizes of about this many bodies are to be read, in no order. */
  public void expectPoses(int reads) {
    int count = handles.bound();
    if (Preload.pays(count, reads)) {
      preloaded =
          Preload.first(positions, 3 * count)
              ^ Preload.first(rotations, 4 * count)
              ^ Preload.first(sizes, 3 * count)
              ^ handles.preload();
    }
  }

  @Override
  public void expectAllBounds() {
    int count = handles.bound();
    if (Preload.pays(count, size())) {
      preloaded = Preload.first(positions, 3 * count) ^ Preload.first(reaches, 3 * count);
    }
  }

  /** Says whether a body's shape still has the bounds that are stored for it. */
  boolean keepsOutline(int index) {
    outline.set(shape(index));
    boolean same = true;
    for (int axis = 0; axis < 3; axis++) {
      same &=
          sizes[3 * index + axis] == (float) outline.sizes.get(axis)
              && centres[CENTRE * index + 3 + axis] == (float) outline.centre.get(axis);
    }
    return same;
  }

  /** Notes that a body's shape has changed throughout. */
  void reshaped(int index) {
    storeOutline(index);
    Reach.update(this, index);
    markRedefined(index);
  }

  public void setShape(int index, Shape shape) {
    storeShape(index, shape);
    reshaped(index);
  }

  public void setPosition(int index, double x, double y, double z) {
    int at = 3 * index;
    if (positions[at] != x || positions[at + 1] != y || positions[at + 2] != z) {
      markChanged(index);
    }
    positions[at] = x;
    positions[at + 1] = y;
    positions[at + 2] = z;
  }

  public void setRotation(int index, float x, float y, float z, float w) {
    int at = 4 * index;
    if (rotations[at] != x
        || rotations[at + 1] != y
        || rotations[at + 2] != z
        || rotations[at + 3] != w) {
      markChanged(index);
    }
    rotations[at] = x;
    rotations[at + 1] = y;
    rotations[at + 2] = z;
    rotations[at + 3] = w;
    Quaternions.rescale(rotations, at, 1);
    Reach.update(this, index);
  }

  /** Notes that a body did not travel to where it now is. */
  public void markJumped(int index) {
    motion.restart(index);
    if (keptTicks > 0) {
      jumped.add(index);
    }
    markRedefined(index);
  }

  public void setStatic(int index, boolean isStatic) {
    setMember(statics, index, isStatic);
  }

  public void setSensor(int index, boolean isSensor) {
    setMember(sensors, index, isSensor);
    hasHadSensors |= isSensor;
  }

  public boolean hasHadSensors() {
    return hasHadSensors;
  }

  public void setFast(int index, boolean isFast) {
    if (isFast && !motion.isTracking()) {
      throw Refusals.noFastBodies();
    }
    if (motion.fast.contains(index) != isFast) {
      motion.setFast(index, isFast);
      markChanged(index);
    }
  }

  public void setFilter(int index, long category, long mask) {
    filters.set(index, category, mask);
    markRedefined(index);
  }

  public void setUserData(int index, long value) {
    if (keptTicks > 0 && userData[index] != value) {
      markRedefined(index);
    }
    userData[index] = value;
  }

  private void setMember(Bits set, int index, boolean member) {
    if (set.contains(index) != member) {
      set.set(index, member);
      markRedefined(index);
    }
  }

  public void markChanged(int index) {
    markUnsettled(index);
    log.add(index);
  }

  /** Has the next tick look at a body again, though its bounds are as they were. */
  public void markUnsettled(int index) {
    changed.add(index);
    touched = true;
  }

  /** Has the history record a body anew, even if the tick need not look at it. */
  void markEdited(int index) {
    if (keptTicks > 0) {
      redefined.add(index);
      touched = true;
    }
  }

  private void markRedefined(int index) {
    markEdited(index);
    markChanged(index);
  }

  /** Notes that {@link #changed} may have been written directly. */
  void markTouched() {
    touched = true;
  }

  /** Returns how many bodies changed since the last tick. */
  public int changedCount() {
    return touched ? changed.size() : 0;
  }

  public int redefinedCount() {
    return touched ? redefined.size() : 0;
  }

  public void tickFinished() {
    if (touched) {
      motion.tickFinished(changed);
      changed.clear();
      if (keptTicks > 0) {
        redefined.clear();
        jumped.clear();
      }
      touched = false;
    }
    handles.tickFinished();
    tickCount++;
  }

  /** Becomes a copy of other bodies, and counts every index as changed. */
  void copyFrom(Bodies other) {
    int bound = other.handles.bound();
    if (bound > capacity()) {
      resize(other.capacity());
    }
    changed.setFirst(Math.max(bound, handles.bound()));

    log.overflow();
    editor.regions.clear();
    touched = true;
    copyRows(other, bound);
    handles.copyFrom(other.handles);
    filters.copyFrom(other.filters);
    motion.copyFrom(other.motion, bound);
    statics.copyFrom(other.statics);
    sensors.copyFrom(other.sensors);
    hasHadSensors = other.hasHadSensors;
    tickCount = other.tickCount;
  }

  private void storeShape(int index, Shape shape) {
    shapes[index] = shape;
    Editable grid = ShapeEditor.gridOf(shape);
    if (grid != null) {
      grid.disown();
    }
  }

  private void storeOutline(int index) {
    outline.set(shape(index));
    kinds[index] = outline.kind;
    outline.sizes.store(sizes, 3 * index);
    radii[index] = Reach.radius(outline);
    if (!Kind.isPrimitive(outline.kind)) {
      Vec3 centre = outline.centre;
      setLocalCentre(index, (float) centre.x, (float) centre.y, (float) centre.z);
    }
  }

  private void makeRoom(int index) {
    if (index == capacity()) {
      resize(Math.min(1 << Limits.INDEX_BITS, (index + index / 3 + 127) & -64));
    }
  }

  @Override
  protected void resize(int capacity) {
    super.resize(capacity);
    changed.reserve(capacity);
    if (keptTicks > 0) {
      redefined.reserve(capacity);
      jumped.reserve(capacity);
    }
    statics.reserve(capacity);
    sensors.reserve(capacity);
    editor.edited.reserve(capacity);
    motion.reserve(capacity);
    filters.reserve(capacity);
    handles.reserve(capacity);
  }
}
