package dev.graze.bench.peer;

import com.badlogic.gdx.physics.bullet.Bullet;
import dev.graze.bench.trial.Controller;
import dev.graze.bench.trial.Search;
import dev.graze.bench.trial.SearchTrial;
import dev.graze.bench.trial.Stage;
import dev.graze.bench.trial.TickThenSearch;
import dev.graze.bench.trial.Trial;
import dev.graze.bench.trial.UnavailableException;
import dev.graze.scenes.Scene;
import dev.graze.shape.Mesh;
import java.util.function.BiFunction;
import org.ode4j.ode.OdeHelper;

/** The other engines. */
@SuppressWarnings("ImmutableEnumChecker") // Each remembers how its loading went.
public enum Peer {
  /** A step finds contacts first, and moves actors to their targets afterwards. */
  PHYSX("PhysX", PhysxSdk::load, PhysxWorld::new, 1),
  ODE4J("ode4j", OdeHelper::initODE, OdeWorld::new, 0),
  JOLT("Jolt", JoltSdk::load, JoltWorld::new, 0),
  BULLET("Bullet", () -> Bullet.init(false, false), BulletWorld::new, 0);

  private final String label;
  private final BiFunction<PeerOptions, ContactCache, PeerWorld<?>> worlds;

  /** How many ticks pass before a move shows in the contacts. */
  private final int lag;

  private final Library library;

  Peer(
      String label,
      Runnable loader,
      BiFunction<PeerOptions, ContactCache, PeerWorld<?>> worlds,
      int lag) {
    this.label = label;
    this.library = new Library(loader);
    this.worlds = worlds;
    this.lag = lag;
  }

  /**
   * Returns this peer's ticks of a scene.
   *
   * @throws UnavailableException if its native library cannot load
   */
  public PeerTick<?> tick(Scene scene, boolean manifolds) {
    return tick(scene, manifolds, false);
  }

  private PeerTick<?> tick(Scene scene, boolean manifolds, boolean searched) {
    library.require();
    var contacts = new ContactCache(scene.size(), lag);
    var options =
        new PeerOptions(
            scene.size(), manifolds, searched, Stage.of(scene).hasOnlySpheresAndBoxes());
    return new PeerTick<>(scene, worlds.apply(options, contacts), contacts, lag);
  }

  /** Returns this peer's ticks of a scene, each followed by rays and overlaps. */
  public Trial tickThenSearch(Scene scene, Search rays, Search overlaps) {
    PeerTick<?> tick = tick(scene, false, true);
    return new TickThenSearch(tick, tick, Stage.of(scene), rays, overlaps);
  }

  /** Returns this peer's queries of bodies that stand still. */
  public Trial search(Stage stage, Search search) {
    return new SearchTrial(load(stage), stage, search);
  }

  /** Returns this peer's builds of a mesh's tree, which the rays check. */
  public Trial build(Mesh mesh, Search rays) {
    return load(Stage.of(mesh)).build(mesh, rays);
  }

  /** Returns this peer's character controller, in a world that holds only a level. */
  public Controller controller(Mesh level) {
    return load(Stage.of(level)).controller();
  }

  private PeerStage<?> load(Stage stage) {
    library.require();
    var options = new PeerOptions(stage.size(), false, true, stage.hasOnlySpheresAndBoxes());
    return new PeerStage<>(stage, worlds.apply(options, new ContactCache(stage.size(), lag)));
  }

  @Override
  public String toString() {
    return label;
  }
}
