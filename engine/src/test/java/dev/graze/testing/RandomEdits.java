package dev.graze.testing;

import dev.graze.Filter;
import dev.graze.World;
import dev.graze.reference.Pair;
import java.util.ArrayList;
import java.util.List;

/** Makes random calls of every kind that changes a world. */
public final class RandomEdits {
  private enum Edit {
    ADD,
    REMOVE,
    ADD_AND_REMOVE,
    NUDGE,
    TURN,
    TELEPORT,
    REPEAT_POSE,
    SHAPE,
    STATIC,
    SENSOR,
    FILTER,
    EXCLUSION,
    USER_DATA
  }

  private static final List<Edit> EDITS = List.of(Edit.values());

  /** Bits from both halves of a long, so that a filter cut to an int shows. */
  private static final List<Long> BITS = List.of(1L, 1L << 32, 1L << 63, 1L | 1L << 63, -1L, 0L);

  private final CheckedWorld checked;
  private final World world;
  private final Layout layout;
  private final int count;
  private final Draw draw;
  private final List<Pair> excluded = new ArrayList<>();

  /** Fills the world with about {@code count} bodies, which later edits keep it near. */
  public RandomEdits(CheckedWorld checked, Layout layout, int count, long seed) {
    this.checked = checked;
    this.layout = layout;
    this.count = count;
    world = checked.world();
    draw = new Draw(seed);
    for (int i = 0; i < count; i++) {
      add();
    }
  }

  /** Makes a number of single edits. */
  public void make(int edits) {
    for (int i = 0; i < edits; i++) {
      if (world.size() == 0) {
        add();
      } else {
        make(draw.oneOf(EDITS), target());
      }
    }
  }

  /** Moves about one body in {@code odds} a little, in one bulk call. */
  public void nudgeOneIn(int odds) {
    List<Long> bodies = checked.handles().stream().filter(_ -> draw.oneIn(odds)).toList();
    List<Placed> poses = bodies.stream().map(this::nudged).toList();
    checked.setPoses(bodies, poses, draw.oneIn(2));
  }

  private void make(Edit edit, long body) {
    switch (edit) {
      case ADD -> add();
      case REMOVE -> checked.remove(body);
      case ADD_AND_REMOVE -> checked.remove(add());
      case NUDGE -> checked.setPosition(body, nudged(body).position());
      case TURN -> checked.setRotation(body, draw.rotation());
      case TELEPORT -> checked.setPose(body, layout.body(draw, count).position(), draw.rotation());
      case REPEAT_POSE -> checked.repeatPose(body);
      case SHAPE -> checked.setShape(body, draw.shape(draw.oneIn(20) ? 6 : 1));
      case STATIC -> checked.setStatic(body, !world.isStatic(body));
      case SENSOR -> checked.setSensor(body, !world.isSensor(body));
      case FILTER ->
          checked.setFilter(
              body,
              draw.oneIn(2) ? Filter.DEFAULT : new Filter(draw.oneOf(BITS), draw.oneOf(BITS)));
      case EXCLUSION -> toggleExclusion();
      case USER_DATA -> checked.setUserData(body, ~world.userData(body) * 31);
    }
  }

  private long add() {
    long body = checked.add(layout.body(draw, count), draw.oneIn(5));
    if (!draw.oneIn(4)) {
      checked.setUserData(body, Long.reverse(body));
    }
    return body;
  }

  /** Any body, but more often one that has a contact to lose. */
  private long target() {
    Pair pair = touching();
    long body = draw.oneIn(2) ? pair.a() : pair.b();
    return draw.oneIn(2) && world.contains(body) ? body : checked.anyHandle(draw);
  }

  private Pair touching() {
    return checked.contacts().isEmpty()
        ? new Pair(checked.anyHandle(draw), checked.anyHandle(draw))
        : draw.oneOf(checked.contacts()).pair();
  }

  private void toggleExclusion() {
    boolean exclude = excluded.isEmpty() || draw.oneIn(2);
    Pair pair = exclude ? touching() : excluded.remove(draw.below(excluded.size()));
    if (pair.a() != pair.b() && world.contains(pair.a()) && world.contains(pair.b())) {
      if (exclude) {
        checked.setExcluded(pair.a(), pair.b(), true);
        excluded.add(pair);
      } else {
        checked.setExcluded(pair.b(), pair.a(), false);
      }
    }
  }

  private Placed nudged(long body) {
    return checked.placed(body).movedBy(draw.inCube(0.3)).turnedTo(draw.rotation());
  }
}
