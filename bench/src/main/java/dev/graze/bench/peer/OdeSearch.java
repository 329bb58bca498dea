package dev.graze.bench.peer;

import static dev.graze.bench.peer.OdeSpace.id;

import dev.graze.bench.trial.Search;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.ode4j.math.DQuaternion;
import org.ode4j.math.DVector3;
import org.ode4j.ode.DBox;
import org.ode4j.ode.DContactGeom;
import org.ode4j.ode.DContactGeomBuffer;
import org.ode4j.ode.DGeom;
import org.ode4j.ode.DRay;
import org.ode4j.ode.DSphere;
import org.ode4j.ode.OdeConstants;
import org.ode4j.ode.OdeHelper;

/** ode4j's queries, each of which collides a geom with the space. */
final class OdeSearch implements PeerSearch {
  /** The tree is searched by a ray's bounds, so a long ray goes in pieces. */
  private static final double SEGMENT = 2;

  private final OdeSpace space;
  private final Function<Shape, DGeom> shapes;
  private final Search search;
  private final Pose pose = new Pose();
  private final DContactGeomBuffer points = new DContactGeomBuffer(1);

  OdeSearch(OdeSpace space, Function<Shape, DGeom> shapes, Search search) {
    this.space = space;
    this.shapes = shapes;
    this.search = search;
  }

  @Override
  public IntConsumer ray(float range) {
    DRay ray = OdeHelper.createRay(null, SEGMENT);
    ray.setClosestHit(true);
    double[] p = search.positions;
    double[] d = search.directions;
    return i -> {
      for (double gone = 0; gone < range && !search.hasHit(i); gone += SEGMENT) {
        int x = 3 * i;
        int y = x + 1;
        int z = x + 2;
        ray.setLength(Math.min(SEGMENT, range - gone));
        ray.set(p[x] + gone * d[x], p[y] + gone * d[y], p[z] + gone * d[z], d[x], d[y], d[z]);
        double start = gone;
        space.collide(
            ray,
            body -> {
              if (start == 0 && holds(body, p[x], p[y], p[z])) {
                search.hit(i, id(body), 0);
              } else if (OdeHelper.collide(ray, body, 1, points) > 0) {
                search.hit(i, id(body), start + points.get(0).depth);
              }
            });
      }
    };
  }

  /** From inside a solid, ode4j's ray finds the way out. */
  private static boolean holds(DGeom body, double x, double y, double z) {
    return switch (body) {
      case DSphere sphere -> sphere.getPointDepth(new DVector3(x, y, z)) >= 0;
      case DBox box -> box.getPointDepth(new DVector3(x, y, z)) >= 0;
      default -> false;
    };
  }

  @Override
  public IntConsumer overlap(Shape shape) {
    return collide(
        shape, 1 | OdeConstants.CONTACTS_UNIMPORTANT, (i, body, _) -> search.touch(i, body));
  }

  @Override
  public IntConsumer within(float radius) {
    return collide(
        new Sphere(radius),
        1,
        (i, body, at) -> search.hit(i, body, Math.max(0, radius - at.depth)));
  }

  private IntConsumer collide(Shape shape, int flags, Reader reader) {
    DGeom subject = shapes.apply(shape);
    return i -> {
      pose.load(search.positions, search.rotations, i);
      subject.setPosition(pose.x, pose.y, pose.z);
      subject.setQuaternion(new DQuaternion(pose.qw, pose.qx, pose.qy, pose.qz));
      space.collide(
          subject,
          body -> {
            if (OdeHelper.collide(subject, body, flags, points) > 0) {
              reader.read(i, id(body), points.get(0));
            }
          });
    };
  }

  private interface Reader {
    void read(int probe, int body, DContactGeom contact);
  }
}
