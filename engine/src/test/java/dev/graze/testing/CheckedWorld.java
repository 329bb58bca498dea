package dev.graze.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.graze.BodyPairs;
import dev.graze.Filter;
import dev.graze.World;
import dev.graze.WorldOptions;
import dev.graze.reference.Body;
import dev.graze.reference.Contact;
import dev.graze.reference.Pair;
import dev.graze.reference.Vec;
import dev.graze.shape.Shape;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.agrona.collections.LongHashSet;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;

/**
 * A world whose every tick is checked. Contacts of bodies that changed must satisfy the reference,
 * all others must keep their bits, and the events must be the difference from the tick before.
 */
public final class CheckedWorld implements AutoCloseable {
  private static final int MOST_TICKS_TO_SETTLE = 200;

  private final List<World> worlds = new ArrayList<>();
  private final boolean manifolds;
  private final Model model = new Model();
  private final LongHashSet changed = new LongHashSet();
  private List<Contact> contacts = List.of();
  private int ticks;

  public CheckedWorld() {
    this(WorldOptions.DEFAULT.withManifolds(true));
  }

  /** Makes every call on a twin world too for each further thread count, which must agree. */
  public CheckedWorld(WorldOptions options, int... twinThreads) {
    manifolds = options.manifolds();
    worlds.add(new World(options));
    for (int threads : twinThreads) {
      worlds.add(new World(options.withThreads(threads)));
    }
  }

  /** The world itself. The next tick fails if a call on it changes anything. */
  public World world() {
    return worlds.getFirst();
  }

  /** The handles of all bodies, oldest first. */
  public List<Long> handles() {
    return model.live.stream().map(entry -> entry.handle).toList();
  }

  /** All bodies as the reference sees them, oldest first. */
  public List<Body> bodies() {
    return model.bodies();
  }

  public long anyHandle(Draw draw) {
    return draw.oneOf(model.live).handle;
  }

  public Placed placed(long body) {
    return model.issued.get(body).placed;
  }

  /** The contacts of the last tick. */
  public List<Contact> contacts() {
    return contacts;
  }

  public void addAll(List<Placed> bodies) {
    bodies.forEach(this::add);
  }

  public long add(Placed placed) {
    return add(placed, false);
  }

  public long add(Placed placed, boolean isStatic) {
    long body = addTo(world(), placed, isStatic);
    for (World twin : worlds.subList(1, worlds.size())) {
      assertEquals(body, addTo(twin, placed, isStatic), "the handle in a twin world");
    }
    Model.Entry entry = new Model.Entry(body);
    entry.place(placed);
    entry.isStatic = isStatic;
    assertNull(model.issued.put(body, entry), "a handle was issued twice");
    model.live.add(entry);
    changed.add(body);
    return body;
  }

  private static long addTo(World world, Placed placed, boolean isStatic) {
    Vector3d position = placed.position().toJoml();
    return isStatic
        ? world.addStatic(placed.shape(), position, placed.rotation())
        : world.add(placed.shape(), position, placed.rotation());
  }

  public void remove(long body) {
    model.live.remove(edit(body, world -> world.remove(body)));
  }

  public void setPosition(long body, Vec position) {
    edit(body, world -> world.setPosition(body, position.toJoml()))
        .place(placed(body).at(position));
  }

  public void setRotation(long body, Quaternionfc rotation) {
    edit(body, world -> world.setRotation(body, rotation)).place(placed(body).turnedTo(rotation));
  }

  public void setPose(long body, Vec position, Quaternionfc rotation) {
    edit(body, world -> world.setPose(body, position.toJoml(), rotation))
        .place(placed(body).at(position).turnedTo(rotation));
  }

  /** Sets the pose that the body has already, after which its contacts must keep their bits. */
  public void repeatPose(long body) {
    Placed placed = placed(body);
    worlds.forEach(world -> world.setPose(body, placed.position().toJoml(), placed.rotation()));
  }

  /** One bulk call, with or without the rotations. */
  public void setPoses(List<Long> bodies, List<Placed> poses, boolean withRotations) {
    long[] handles = bodies.stream().mapToLong(body -> body).toArray();
    double[] positions = PoseArrays.positions(poses);
    for (World world : worlds) {
      if (withRotations) {
        world.setPoses(handles, positions, PoseArrays.rotations(poses), handles.length);
      } else {
        world.setPositions(handles, positions, handles.length);
      }
    }
    for (int i = 0; i < handles.length; i++) {
      Model.Entry entry = model.issued.get(handles[i]);
      Placed moved = entry.placed.at(poses.get(i).position());
      entry.place(withRotations ? moved.turnedTo(poses.get(i).rotation()) : moved);
      changed.add(handles[i]);
    }
  }

  public void setShape(long body, Shape shape) {
    edit(body, world -> world.setShape(body, shape)).place(placed(body).withShape(shape));
  }

  public void setStatic(long body, boolean isStatic) {
    edit(body, world -> world.setStatic(body, isStatic)).isStatic = isStatic;
  }

  public void setSensor(long body, boolean isSensor) {
    edit(body, world -> world.setSensor(body, isSensor)).isSensor = isSensor;
  }

  public void setFilter(long body, Filter filter) {
    edit(body, world -> world.setFilter(body, filter)).filter = filter;
  }

  public void setUserData(long body, long userData) {
    worlds.forEach(world -> world.setUserData(body, userData));
    model.issued.get(body).userData = userData;
  }

  public void setExcluded(long a, long b, boolean excluded) {
    edit(a, world -> world.setExcluded(a, b, excluded));
    if (excluded) {
      model.excluded.add(Pair.sorted(a, b));
    } else {
      model.excluded.remove(Pair.sorted(a, b));
    }
  }

  private Model.Entry edit(long body, Consumer<World> call) {
    worlds.forEach(call);
    changed.add(body);
    return model.issued.get(body);
  }

  /** Detects, checks the result, and returns it. */
  public List<Contact> tick() {
    String tick = "tick " + ++ticks;
    List<Contact> now = Contact.readAll(world().detect(), manifolds);
    assertThat(model.judge().faults(now, changed::contains)).as(tick).isEmpty();
    assertIterableEquals(atRest(contacts), atRest(now), "contacts at rest in " + tick);
    for (World twin : worlds.subList(1, worlds.size())) {
      assertIterableEquals(now, Contact.readAll(twin.detect(), manifolds), "a twin's " + tick);
    }
    List<Pair> begun = pairsOnlyIn(now, contacts);
    List<Pair> ended = pairsOnlyIn(contacts, now);
    for (World world : worlds) {
      assertIterableEquals(begun, Pair.readAll(world.begun()), "begin events of " + tick);
      assertIterableEquals(ended, Pair.readAll(world.ended()), "end events of " + tick);
      List.of(world.contacts(), world.begun(), world.ended()).forEach(this::checkUserData);
      assertEquals(model.live.size(), world.stats().bodies(), "bodies in the stats");
      assertEquals(now.size(), world.stats().contacts(), "contacts in the stats");
    }
    contacts = now;
    changed.clear();
    return now;
  }

  /** Ticks with one body astir until the others no longer take part in the sweep. */
  public void settle() {
    long restless = model.live.getFirst().handle;
    int limit = ticks + MOST_TICKS_TO_SETTLE;
    do {
      assertThat(ticks).as("ticks until the world rests").isLessThan(limit);
      repeatPose(restless);
      tick();
    } while (world().stats().sweptBodies() > world().size() / 20);
  }

  private List<Contact> atRest(List<Contact> all) {
    return all.stream()
        .filter(each -> !changed.contains(each.pair().a()) && !changed.contains(each.pair().b()))
        .toList();
  }

  private static List<Pair> pairsOnlyIn(List<Contact> these, List<Contact> others) {
    Set<Pair> excluded = HashSet.newHashSet(others.size());
    others.forEach(contact -> excluded.add(contact.pair()));
    return these.stream().map(Contact::pair).filter(pair -> !excluded.contains(pair)).toList();
  }

  private void checkUserData(BodyPairs pairs) {
    for (int i = 0; i < pairs.size(); i++) {
      assertEquals(model.issued.get(pairs.a(i)).userData, pairs.userDataA(i), "user data of a");
      assertEquals(model.issued.get(pairs.b(i)).userData, pairs.userDataB(i), "user data of b");
    }
  }

  /** Checks that every getter gives back what was last set, and that removed bodies are gone. */
  public void checkBodies() {
    Set<Long> live = Set.copyOf(handles());
    for (World world : worlds) {
      assertEquals(live.size(), world.size(), "size");
      for (long body : model.issued.keySet()) {
        assertEquals(live.contains(body), world.contains(body), "contains");
      }
      model.live.forEach(entry -> checkBody(world, entry));
      for (Pair pair : model.excluded) {
        if (live.contains(pair.a()) && live.contains(pair.b())) {
          assertThat(world.isExcluded(pair.b(), pair.a())).as("excluded").isTrue();
        }
      }
    }
  }

  private static void checkBody(World world, Model.Entry entry) {
    long body = entry.handle;
    assertEquals(entry.placed.shape(), world.shape(body));
    assertEquals(entry.placed.position(), Vec.of(world.position(body, new Vector3d())));
    Quaternionf rotation = world.rotation(body, new Quaternionf());
    assertEquals(
        0,
        new Quaternionf(entry.placed.rotation()).mul(-1).add(rotation).lengthSquared(),
        1e-12,
        "rotation");
    assertEquals(entry.isStatic, world.isStatic(body), "static");
    assertEquals(entry.isSensor, world.isSensor(body), "sensor");
    assertEquals(entry.filter, world.filter(body));
    assertEquals(entry.userData, world.userData(body), "user data");
  }

  @Override
  public void close() {
    worlds.forEach(World::close);
  }
}
