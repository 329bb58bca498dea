package dev.graze.internal.store;

import dev.graze.internal.support.Bits;
import dev.graze.shape.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/**
 * A reusable copy of a world's bodies. It shares their immutable shapes, and keeps copies of those
 * that the world edits in place.
 */
public final class SavedBodies {
  public final Bodies bodies = new Bodies(0);

  private final List<Kept> kept = new ArrayList<>();

  /** An edited shape, and a copy of it as it was. */
  private static final class Kept {
    final Shape original;
    final Shape copy;
    int index;

    Kept(Shape original) {
      this.original = original;
      copy = ShapeEditor.copyOf(original);
    }
  }

  public void save(Bodies world) {
    bodies.copyFrom(world);
    int count = 0;
    Bits edited = world.editor.edited;
    for (int index = edited.next(0); index >= 0; index = edited.next(index + 1)) {
      if (world.editor.owns(world.shapes[index])) {
        Kept entry = entryFor(world.shape(index), count++);
        entry.index = index;
        match(entry.copy, entry.original);
        bodies.shapes[index] = entry.copy;
      }
    }
    while (kept.size() > count) {
      kept.removeLast();
    }
  }

  public void restore(Bodies world) {
    world.copyFrom(bodies);
    for (int i = 0; i < kept.size(); i++) {
      Kept entry = kept.get(i);
      if (world.editor.owns(entry.original)) {
        match(entry.original, entry.copy);
        world.editor.adopt(entry.index, entry.original);
      } else {
        world.editor.adopt(entry.index, ShapeEditor.copyOf(entry.copy));
      }
    }
  }

  /** Brings a shape's entry to a place in the list, making one if there is none from there on. */
  @SuppressWarnings("ReferenceEquality")
  private Kept entryFor(Shape shape, int place) {
    int found = place;
    while (found < kept.size() && kept.get(found).original != shape) {
      found++;
    }
    if (found == kept.size()) {
      kept.add(new Kept(shape));
    }
    Collections.swap(kept, place, found);
    return kept.get(place);
  }

  private static void match(Shape target, Shape source) {
    Objects.requireNonNull(ShapeEditor.gridOf(target))
        .match(Objects.requireNonNull(ShapeEditor.gridOf(source)));
  }
}
