package dev.graze.bench.trial;

import dev.graze.Move;
import dev.graze.Query;
import dev.graze.World;
import dev.graze.WorldOptions;
import dev.graze.shape.Mesh;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Graze's move-and-slide through a level. */
public final class GrazeController implements Controller {
  private final World world;
  private final Query query;
  private final Vector3d position = new Vector3d();

  /** Makes a world that holds only the level. */
  public GrazeController(Mesh level, WorldOptions options) {
    world = new World(options);
    world.addStatic(level, new Vector3d());
    query = world.newQuery();
  }

  @Override
  public void place(Vector3dc start) {
    position.set(start);
  }

  @Override
  public boolean move(Vector3dc motion, Vector3d dest) {
    Move move = query.moveAndSlide(Walks.WALKER, position, motion);
    dest.set(move.position(position));
    return move.isGrounded();
  }

  @Override
  public void close() {
    world.close();
  }
}
