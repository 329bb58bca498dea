package dev.graze.bench.peer;

import dev.graze.bench.trial.Answer;
import dev.graze.bench.trial.Search;
import dev.graze.bench.trial.Searchable;
import dev.graze.bench.trial.Trial;
import dev.graze.scenes.Batch;
import dev.graze.scenes.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A peer that follows a scene, with the same timed tick as Graze: adds and removes, poses, detect,
 * read every contact.
 *
 * @param <S> the peer's own shape type
 */
public final class PeerTick<S> implements Trial, Searchable {
  private final Scene scene;
  private final PeerWorld<S> world;
  private final ContactCache contacts;
  private final int lag;
  private final Pose pose = new Pose();
  private final List<S> newShapes = new ArrayList<>();
  private boolean started;

  PeerTick(Scene scene, PeerWorld<S> world, ContactCache contacts, int lag) {
    this.scene = scene;
    this.world = world;
    this.contacts = contacts;
    this.lag = lag;
    load();
  }

  /** Adds every body to the empty world, and finds the first contacts. */
  public void load() {
    for (int body = 0; body < scene.size(); body++) {
      pose.load(scene.positions(), scene.rotations(), body);
      world.add(body, world.createShape(scene.shape(body)), pose, scene.isStatic(body));
    }
    world.optimize();
    detect();
  }

  /** Removes every body. They must be loaded again before anything else. */
  public void removeAll() {
    for (int body = 0; body < scene.size(); body++) {
      world.remove(body);
    }
  }

  /** Hands over the pose of every body, all of which must be movers. */
  public void moveAll() {
    for (int body = 0; body < scene.size(); body++) {
      world.move(body, pose.load(scene.positions(), scene.rotations(), body));
    }
  }

  @Override
  public void prepare() {
    scene.advance();
    if (!started && 2 * scene.moved().size() < scene.size()) {
      settledContacts();
      contacts.beginTick();
      world.putToRest();
    }
    started = true;
    newShapes.clear();
    for (int i = 0; i < scene.added().size(); i++) {
      newShapes.add(world.createShape(scene.shape(scene.added().body(i))));
    }
  }

  @Override
  public double run() {
    contacts.beginTick();
    Batch removed = scene.removed();
    for (int i = 0; i < removed.size(); i++) {
      world.remove(removed.body(i));
    }
    Batch added = scene.added();
    for (int i = 0; i < added.size(); i++) {
      int body = added.body(i);
      pose.load(added.positions(), added.rotations(), i);
      world.add(body, newShapes.get(i), pose, scene.isStatic(body));
      contacts.markChanged(body);
    }
    Batch moved = scene.moved();
    for (int i = 0; i < moved.size(); i++) {
      world.move(moved.body(i), pose.load(moved.positions(), moved.rotations(), i));
      contacts.markChanged(moved.body(i));
    }
    detect();
    return contacts.readAll();
  }

  private void detect() {
    contacts.dropStale();
    world.detect();
  }

  /** Returns the contacts for the present poses, for which a late peer needs idle ticks. */
  ContactCache settledContacts() {
    for (int i = 0; i < lag; i++) {
      contacts.beginTick();
      detect();
    }
    return contacts;
  }

  @Override
  public Answer answer() {
    ContactCache found = settledContacts();
    return Answer.of(
        IntStream.range(0, found.points()).mapToLong(i -> Answer.pair(found.a(i), found.b(i))));
  }

  @Override
  public Runnable searcher(Search search) {
    return world.queries(search).searcher(search);
  }

  @Override
  public void close() {
    world.close();
  }
}
