package dev.graze.testing;

import dev.graze.reference.Vec;
import dev.graze.shape.Box;
import java.util.List;
import java.util.stream.Stream;

/** Ways to spread bodies through a world, each of which strains a broadphase differently. */
public enum Layout {
  UNIFORM,
  FAR_FROM_THE_ORIGIN,
  CLUSTERS,
  HUGE_BODIES,
  FAR_OUTLIERS,
  FLAT_IN_X,
  FLAT_IN_Y,
  FLAT_IN_Z,
  LINE,
  /** Unit cubes at whole coordinates, so that many bounds are equal and many faces flush. */
  LATTICE;

  private static final Vec FAR = new Vec(30_000_000, -30_000_000, 29_999_999.5);

  public List<Placed> bodies(Draw draw, int count) {
    return Stream.generate(() -> body(draw, count)).limit(count).toList();
  }

  /** One more body for a world of about {@code count}, in which about half touch another. */
  public Placed body(Draw draw, int count) {
    double half = Math.cbrt(count);
    double wide = 1.1 * Math.sqrt(count);
    return switch (this) {
      case UNIFORM -> small(draw, draw.inCube(half));
      case FAR_FROM_THE_ORIGIN -> UNIFORM.body(draw, count).movedBy(FAR);
      case CLUSTERS -> inCluster(draw, count);
      case HUGE_BODIES -> draw.oneIn(8 + count / 30) ? huge(draw, half) : UNIFORM.body(draw, count);
      case FAR_OUTLIERS -> draw.oneIn(4 + count / 200) ? outlier(draw) : UNIFORM.body(draw, count);
      case FLAT_IN_X -> small(draw, draw.inBox(0, wide, wide));
      case FLAT_IN_Y -> small(draw, draw.inBox(wide, 0.5, wide));
      case FLAT_IN_Z -> small(draw, draw.inBox(wide, wide, 0));
      case LINE -> small(draw, draw.inBox(0, 0, 2.0 * count));
      case LATTICE -> onLattice(draw.inCube(1.5 * half));
    };
  }

  private static Placed small(Draw draw, Vec position) {
    return draw.place(draw.shape(1), position);
  }

  /** Each cluster has half the bodies of the one before. */
  private static Placed inCluster(Draw draw, int count) {
    int cluster = Integer.numberOfTrailingZeros(1 + draw.below(32));
    Vec centre = new Draw(cluster).inCube(10_000);
    return small(draw, centre.plus(draw.gaussian().times(0.45 * Math.cbrt(count >> cluster))));
  }

  /** A large lump, or a rod or a plate that spans the world. */
  private static Placed huge(Draw draw, double half) {
    Vec position = draw.inCube(half);
    float span = (float) (2 * half);
    return switch (draw.below(5)) {
      case 0 -> new Placed(new Box(span, 0.25f, 0.25f), position, draw.quarterTurns());
      case 1 -> new Placed(new Box(span, 0.25f, span), position, draw.quarterTurns());
      default -> draw.place(draw.shape(draw.magnitude(2, 2 + half / 2)), position);
    };
  }

  /** Outliers share a few sites, so that they have contacts to lose. */
  private static Placed outlier(Draw draw) {
    Draw site = new Draw(draw.below(12));
    return small(draw, site.direction().times(site.magnitude(1e3, 9e11)).plus(draw.inCube(1.5)));
  }

  private static Placed onLattice(Vec near) {
    Box cube = new Box(0.5f, 0.5f, 0.5f);
    return Placed.upright(cube, Math.rint(near.x()), Math.rint(near.y()), Math.rint(near.z()));
  }
}
