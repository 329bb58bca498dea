package dev.graze.bench.peer;

import static dev.graze.bench.peer.OdeSpace.id;

import dev.graze.bench.trial.Search;
import dev.graze.shape.Box;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import org.ode4j.math.DQuaternion;
import org.ode4j.ode.DContactGeom;
import org.ode4j.ode.DContactGeomBuffer;
import org.ode4j.ode.DGeom;
import org.ode4j.ode.OdeHelper;

/** ode4j with bodiless geoms. */
final class OdeWorld implements PeerWorld<DGeom> {
  private final OdeSpace space;
  private final DQuaternion rotation = new DQuaternion();
  private final DGeom[] geoms;
  private final int maxPoints;
  private final DContactGeomBuffer points;
  private final ContactCache contacts;

  OdeWorld(PeerOptions options, ContactCache contacts) {
    this.contacts = contacts;
    space = new OdeSpace(options.bodies());
    geoms = new DGeom[options.bodies()];
    maxPoints = options.pointsPerContact();
    points = new DContactGeomBuffer(maxPoints);
  }

  @Override
  public DGeom createShape(Shape shape) {
    return switch (shape) {
      case Sphere(float radius) -> OdeHelper.createSphere(radius);
      case Box(float x, float y, float z) -> OdeHelper.createBox(2.0 * x, 2.0 * y, 2.0 * z);
      default -> throw new IllegalArgumentException("no row gives ode4j " + shape);
    };
  }

  @Override
  public void add(int id, DGeom shape, Pose pose, boolean isStatic) {
    geoms[id] = shape;
    move(id, pose);
    space.add(shape, id, isStatic);
  }

  @Override
  public void remove(int id) {
    geoms[id].destroy();
  }

  @Override
  public void move(int id, Pose pose) {
    geoms[id].setPosition(pose.x, pose.y, pose.z);
    rotation.set(pose.qw, pose.qx, pose.qy, pose.qz);
    geoms[id].setQuaternion(rotation);
  }

  @Override
  public void detect() {
    space.collide((_, first, second) -> collide(first, second));
  }

  private void collide(DGeom first, DGeom second) {
    if (!contacts.wantsAll() && !contacts.wants(id(first), id(second))) {
      return;
    }
    int count = OdeHelper.collide(first, second, maxPoints, points);
    for (int i = 0; i < count; i++) {
      DContactGeom point = points.get(i);
      contacts.add(
          id(first),
          id(second),
          (float) point.depth,
          (float) point.normal.get0(),
          (float) point.normal.get1(),
          (float) point.normal.get2(),
          (float) point.pos.get0(),
          (float) point.pos.get1(),
          (float) point.pos.get2());
    }
  }

  @Override
  public PeerSearch queries(Search search) {
    return new OdeSearch(space, this::createShape, search);
  }

  /** Everything is on the Java heap. */
  @Override
  public void close() {}
}
