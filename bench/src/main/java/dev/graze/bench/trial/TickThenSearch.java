package dev.graze.bench.trial;

/** A tick, and then rays and overlaps in the world as the tick left it. */
public final class TickThenSearch implements Trial {
  private final Trial tick;
  private final Trial rays;
  private final Trial overlaps;

  /** Takes over a tick, and the view of its world that it closes. */
  public TickThenSearch(Trial tick, Searchable world, Stage stage, Search rays, Search overlaps) {
    this.tick = tick;
    this.rays = new SearchTrial(world, stage, rays);
    this.overlaps = new SearchTrial(world, stage, overlaps);
  }

  @Override
  public void prepare() {
    tick.prepare();
    rays.prepare();
    overlaps.prepare();
  }

  @Override
  public double run() {
    return tick.run() + rays.run() + overlaps.run();
  }

  @Override
  public Answer answer() {
    return tick.answer().plus(rays.answer()).plus(overlaps.answer());
  }

  @Override
  public double margin(long item) {
    return (Search.isTouch(item) ? overlaps : tick).margin(item);
  }

  @Override
  public void close() {
    tick.close();
  }
}
