package dev.graze.bench.peer;

import com.badlogic.gdx.physics.bullet.Bullet;
import dev.graze.bench.trial.UnavailableException;
import dev.graze.scenes.Scene;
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
    library.require();
    var contacts = new ContactCache(scene.size(), lag);
    var options = new PeerOptions(scene.size(), manifolds);
    return new PeerTick<>(scene, worlds.apply(options, contacts), contacts, lag);
  }

  @Override
  public String toString() {
    return label;
  }
}
