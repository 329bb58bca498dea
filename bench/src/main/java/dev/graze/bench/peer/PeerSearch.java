package dev.graze.bench.peer;

import dev.graze.bench.trial.Question;
import dev.graze.bench.trial.Search;
import dev.graze.shape.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/** Another engine's queries for one search. Each method returns the work for a probe's number. */
interface PeerSearch {
  /** The best start for drift, where the nearest surface is mostly closer than this. */
  float FIRST_RADIUS = 1;

  IntConsumer ray(float range);

  default IntConsumer cast(Shape shape, float range) {
    throw new UnsupportedOperationException("this peer cannot cast " + shape);
  }

  IntConsumer overlap(Shape shape);

  default IntConsumer contacts(Shape shape) {
    throw new UnsupportedOperationException("this peer has no contacts for " + shape);
  }

  /** Notes a hit for the nearest body within a radius, and perhaps for others. */
  default IntConsumer within(float radius) {
    throw new UnsupportedOperationException("this peer measures no distances");
  }

  /** Returns the work of answering all the probes of the search that this was made for. */
  default Runnable searcher(Search search) {
    return Search.each(
        switch (search.question()) {
          case Question.Ray(float range) -> ray(range);
          case Question.Cast(Shape shape, float range) -> cast(shape, range);
          case Question.Nearest(float limit) -> nearest(search, limit);
          case Question.Overlap(Shape shape) -> overlap(shape);
          case Question.Contacts(Shape shape) -> contacts(shape);
        });
  }

  /** No peer has this query, so a sphere doubles until it holds a body. */
  private IntConsumer nearest(Search search, float limit) {
    List<IntConsumer> spheres = new ArrayList<>();
    for (float radius = FIRST_RADIUS; radius < limit; radius *= 2) {
      spheres.add(within(radius));
    }
    spheres.add(within(limit));
    return probe -> {
      for (int i = 0; i < spheres.size() && !search.hasHit(probe); i++) {
        spheres.get(i).accept(probe);
      }
    };
  }
}
