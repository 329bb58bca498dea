package dev.graze.bench.peer;

import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.physics.bullet.BulletBase;
import com.badlogic.gdx.physics.bullet.collision.ClosestRayResultCallback;
import com.badlogic.gdx.physics.bullet.collision.ContactResultCallback;
import com.badlogic.gdx.physics.bullet.collision.btCollisionObject;
import com.badlogic.gdx.physics.bullet.collision.btCollisionObjectWrapper;
import com.badlogic.gdx.physics.bullet.collision.btCollisionWorld;
import com.badlogic.gdx.physics.bullet.collision.btManifoldPoint;
import dev.graze.bench.trial.Search;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import java.util.function.IntConsumer;

/** Bullet's ray and contact tests. */
record BulletSearch(btCollisionWorld world, Search search, Natives natives, BulletShapes shapes)
    implements PeerSearch {

  /** It misses a solid that the ray starts in. */
  @Override
  public IntConsumer ray(float range) {
    var from = new Vector3();
    var to = new Vector3();
    var closest = keep(new ClosestRayResultCallback(from, to));
    return i -> {
      load(search.positions, i, from);
      load(search.directions, i, to).scl(range).add(from);
      closest.setClosestHitFraction(1);
      world.rayTest(from, to, closest);
      float fraction = closest.getClosestHitFraction();
      if (fraction < 1) {
        search.hit(i, closest.getCollisionObject().getUserIndex(), range * fraction);
      }
    };
  }

  private static Vector3 load(double[] triples, int i, Vector3 dest) {
    return dest.set((float) triples[3 * i], (float) triples[3 * i + 1], (float) triples[3 * i + 2]);
  }

  @Override
  public IntConsumer overlap(Shape shape) {
    return test(shape, (i, body, _, _) -> search.touch(i, body));
  }

  @Override
  public IntConsumer contacts(Shape shape) {
    var normal = new Vector3();
    return test(
        shape,
        (i, body, depth, point) -> {
          point.getNormalWorldOnB(normal);
          search.contact(i, body, depth, normal.x, normal.y, normal.z);
        });
  }

  @Override
  public IntConsumer within(float radius) {
    return test(
        new Sphere(radius),
        (i, body, depth, _) -> search.hit(i, body, Math.max(0, radius - depth)));
  }

  private IntConsumer test(Shape shape, Reader reader) {
    var subjectShape = keep(shapes.create(shape));
    var subject = keep(new btCollisionObject());
    subject.setCollisionShape(subjectShape);
    subject.setUserIndex(-1);
    var callback = keep(new Callback(reader));
    var pose = new Pose();
    return i -> {
      shapes.place(subject, pose.load(search.positions, search.rotations, i));
      callback.probe = i;
      world.contactTest(subject, callback);
    };
  }

  private <T extends BulletBase> T keep(T object) {
    return natives.keep(object, BulletBase::dispose);
  }

  private interface Reader {
    void read(int probe, int body, float depth, btManifoldPoint point);
  }

  private static final class Callback extends ContactResultCallback {
    private final Reader reader;
    private int probe;

    Callback(Reader reader) {
      this.reader = reader;
    }

    @Override
    public float addSingleResult(
        btManifoldPoint point,
        btCollisionObjectWrapper first,
        int firstPart,
        int firstIndex,
        btCollisionObjectWrapper second,
        int secondPart,
        int secondIndex) {
      float distance = point.getDistance();
      if (distance <= 0) {
        // The subject, whose index is -1, may be either of the two.
        int body = first.getCollisionObject().getUserIndex();
        reader.read(
            probe, body < 0 ? second.getCollisionObject().getUserIndex() : body, -distance, point);
      }
      return 0;
    }
  }
}
