package dev.graze.bench.trial;

/** One engine's world, as queries see it. */
public interface Searchable extends AutoCloseable {
  /** Returns the work of answering a search's probes, as they stand each time that it runs. */
  Runnable searcher(Search search);

  @Override
  void close();
}
