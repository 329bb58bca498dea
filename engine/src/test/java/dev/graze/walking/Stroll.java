package dev.graze.walking;

import dev.graze.Move;
import dev.graze.Query;
import dev.graze.Walker;
import dev.graze.World;
import dev.graze.reference.Vec;
import dev.graze.shape.Box;
import dev.graze.shape.Capsule;
import dev.graze.shape.Shape;
import dev.graze.testing.Draw;
import java.util.List;
import org.joml.Vector3d;

/**
 * Walks at random under gravity, and checks each move with the world's other queries: the walker
 * never enters or crosses anything, and goes wherever the way is clear.
 */
public final class Stroll {
  private static final double GRAVITY = 0.01;

  private final Query query;
  private final Walker walker;
  private final Draw draw;

  /** The walker, with a little over half its skin. */
  private final Shape roomy;

  private Vec heading = Vec.ZERO;
  private double rise;

  public Vec position;
  public int groundedSteps;
  public double travelled;

  public Stroll(World world, Walker walker, Draw draw, Vec start) {
    query = world.newQuery();
    this.walker = walker;
    this.draw = draw;
    float spare = (float) (0.6 * walker.skin());
    roomy =
        walker.shape() instanceof Capsule(float radius, float half)
            ? new Capsule(radius + spare, half)
            : grown((Box) walker.shape(), spare);
    position =
        Vec.of(query.moveAndSlide(walker, start.toJoml(), new Vector3d()).position(new Vector3d()));
  }

  private static Box grown(Box box, float by) {
    return new Box(box.halfX() + by, box.halfY() + by, box.halfZ() + by);
  }

  /** Takes a step, and returns the motion that was asked for. */
  public Vec step() {
    if (draw.oneIn(40)) {
      Vec way =
          draw.oneIn(4)
              ? draw.oneOf(List.of(Vec.X, Vec.Z, Vec.X.plus(Vec.Z)))
              : draw.inBox(1, 0, 1);
      heading = way.unit().times(draw.magnitude(0.02, 0.6) * (draw.oneIn(2) ? 1 : -1));
    }
    rise -= GRAVITY;
    Vec motion = heading.plus(Vec.Y.times(rise));
    boolean clear = rise <= 0 && query.cast(roomy, position.toJoml(), heading.toJoml()).isEmpty();
    Move move = query.moveAndSlide(walker, position.toJoml(), motion.toJoml());
    Vec end = Vec.of(move.position(new Vector3d()));
    Vec moved = end.minus(position);
    expect(!move.isStuck(), "is stuck", motion);
    expect(query.overlap(walker.shape(), end.toJoml()).isEmpty(), "ends in something", motion);
    expect(
        moved.length() == 0 || !query.rayAny(position.toJoml(), moved.toJoml(), moved.length()),
        "crosses something",
        motion);
    expect(
        !clear
            || moved.dot(heading) / heading.dot(heading) > 0.99
            || !move.hits().isEmpty()
            || heading.length() == 0,
        "stops short of a clear way",
        motion);
    if (move.isGrounded()) {
      groundedSteps++;
      rise = draw.oneIn(200) ? 0.15 : 0;
    }
    travelled += Math.hypot(moved.x(), moved.z());
    position = end;
    return motion;
  }

  private void expect(boolean holds, String otherwise, Vec motion) {
    if (!holds) {
      throw new AssertionError("from " + position + " by " + motion + ", the walker " + otherwise);
    }
  }
}
