package dev.graze.bench.trial;

import dev.graze.Contacts;
import dev.graze.World;
import dev.graze.WorldOptions;
import dev.graze.scenes.Scene;
import dev.graze.scenes.SceneWorld;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** Graze's timed tick of a scene: the same one that {@code ./graze run} times. */
public class GrazeTick implements Trial {
  private final Scene scene;
  private final SceneWorld driver;
  private final boolean manifolds;
  private final Vector3d point = new Vector3d();

  /** Adds the scene's bodies to a new world. */
  public GrazeTick(Scene scene, WorldOptions options) {
    this.scene = scene;
    driver = new SceneWorld(scene, options);
    manifolds = options.manifolds();
  }

  /** Returns the world that follows the scene. */
  public final World world() {
    return driver.world();
  }

  @Override
  public final void prepare() {
    driver.prepare();
  }

  @Override
  public final double run() {
    driver.tick();
    Contacts contacts = world().contacts();
    return manifolds ? readManifolds(contacts) : contacts.size();
  }

  private double readManifolds(Contacts contacts) {
    double sum = 0;
    for (int i = 0; i < contacts.size(); i++) {
      for (int k = 0, points = contacts.manifoldSize(i); k < points; k++) {
        contacts.manifoldPoint(i, k, point);
        sum += contacts.manifoldDepth(i, k) + point.x + point.y + point.z;
      }
    }
    return sum;
  }

  @Override
  public final Answer answer() {
    Contacts contacts = world().contacts();
    return Answer.of(
        IntStream.range(0, contacts.size())
            .mapToLong(i -> Answer.pair((int) contacts.userDataA(i), (int) contacts.userDataB(i))));
  }

  @Override
  public final double margin(long item) {
    return Solid.margin(scene, item);
  }

  @Override
  public final boolean isApproximated() {
    return !Stage.of(scene).hasOnlySpheresAndBoxes();
  }

  @Override
  public final void close() {
    driver.close();
  }
}
