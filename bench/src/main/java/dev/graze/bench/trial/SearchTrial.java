package dev.graze.bench.trial;

/** Queries of bodies that stand still. An operation is one probe. */
public final class SearchTrial implements Trial {
  private final Searchable world;
  private final Stage stage;
  private final Search search;
  private final Runnable searcher;

  /** Takes over a world that holds the stage's bodies. */
  public SearchTrial(Searchable world, Stage stage, Search search) {
    this.world = world;
    this.stage = stage;
    this.search = search;
    searcher = world.searcher(search);
  }

  @Override
  public void prepare() {
    search.next();
  }

  @Override
  public double run() {
    searcher.run();
    return search.sum();
  }

  @Override
  public Answer answer() {
    return search.answer();
  }

  @Override
  public int operations() {
    return Search.PROBES;
  }

  @Override
  public double margin(long item) {
    return search.margin(stage, item);
  }

  @Override
  public void close() {
    world.close();
  }
}
