package dev.graze.bench.trial;

/** Builds a mesh's tree in each step. Its answer is that of rays against the last one built. */
public final class BuildTrial implements Trial {
  private final Runnable clear;
  private final Runnable build;
  private final Trial rays;

  /**
   * Takes over the rays and their world.
   *
   * @param clear takes the mesh out of that world and frees it
   * @param build builds the mesh from arrays, and adds it
   */
  public BuildTrial(Runnable clear, Runnable build, Trial rays) {
    this.clear = clear;
    this.build = build;
    this.rays = rays;
  }

  @Override
  public void prepare() {
    clear.run();
    rays.prepare();
  }

  @Override
  public double run() {
    build.run();
    return 0;
  }

  @Override
  public Answer answer() {
    rays.run();
    return rays.answer();
  }

  @Override
  public void close() {
    rays.close();
  }
}
