package dev.graze.bench.peer;

import dev.graze.bench.trial.Controller;
import dev.graze.bench.trial.Search;
import dev.graze.shape.Mesh;
import dev.graze.shape.Shape;
import java.util.function.Supplier;

/**
 * Another engine's world, driven one body at a time. A body's id is its index in the scene, so a
 * removed body is always replaced before the next {@link #detect}.
 *
 * @param <S> the engine's own shape type
 */
interface PeerWorld<S> extends AutoCloseable {

  /** Makes a shape for one later {@link #add}. It is a separate call so that it can go untimed. */
  S createShape(Shape shape);

  /** Adds a body, which takes over {@code shape}. */
  void add(int id, S shape, Pose pose, boolean isStatic);

  /** Removes a body and frees its shape. */
  void remove(int id);

  /** Hands over a body's new pose. */
  void move(int id, Pose pose);

  /** Finds contacts, and copies those that the world's {@link ContactCache} wants into it. */
  void detect();

  /** Returns the engine's queries for a search's probes. */
  PeerSearch queries(Search search);

  /** Copies a mesh's arrays to the engine, and returns the work of making a shape from them. */
  default Supplier<S> meshBuilder(Mesh mesh) {
    throw new UnsupportedOperationException("this peer builds no tree for " + mesh);
  }

  /** Returns the engine's character controller, which takes over this world. */
  default Controller controller() {
    throw new UnsupportedOperationException("this peer has no character controller");
  }

  /** Lets the engine tidy its trees, untimed, once the first bodies are in. */
  default void optimize() {}

  /** Lets the engine prepare, untimed, for most of its bodies to rest. No contact is wanted. */
  default void putToRest() {}

  @Override
  void close();
}
