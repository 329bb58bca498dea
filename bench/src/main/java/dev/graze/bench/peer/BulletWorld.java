package dev.graze.bench.peer;

import static com.badlogic.gdx.physics.bullet.collision.BroadphaseNativeTypes.BOX_SHAPE_PROXYTYPE;
import static com.badlogic.gdx.physics.bullet.collision.BroadphaseNativeTypes.SPHERE_SHAPE_PROXYTYPE;

import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.physics.bullet.collision.CollisionJNI;
import com.badlogic.gdx.physics.bullet.collision.btBroadphaseProxy;
import com.badlogic.gdx.physics.bullet.collision.btCollisionDispatcher;
import com.badlogic.gdx.physics.bullet.collision.btCollisionObject;
import com.badlogic.gdx.physics.bullet.collision.btCollisionShape;
import com.badlogic.gdx.physics.bullet.collision.btCollisionWorld;
import com.badlogic.gdx.physics.bullet.collision.btDbvtBroadphase;
import com.badlogic.gdx.physics.bullet.collision.btDefaultCollisionConfiguration;
import com.badlogic.gdx.physics.bullet.collision.btDefaultCollisionConstructionInfo;
import com.badlogic.gdx.physics.bullet.collision.btSphereBoxCollisionAlgorithm;
import dev.graze.bench.trial.Controller;
import dev.graze.bench.trial.Search;
import dev.graze.shape.Mesh;
import dev.graze.shape.Shape;
import java.util.BitSet;
import java.util.function.Supplier;

/** Bullet's collision world, with no dynamics, in which only the movers are active. */
final class BulletWorld implements PeerWorld<btCollisionShape> {
  // Bullet's activation states.
  private static final int ACTIVE = 1;
  private static final int SLEEPING = 2;

  private final btSphereBoxCollisionAlgorithm.CreateFunc sphereBox =
      new btSphereBoxCollisionAlgorithm.CreateFunc();
  private final btSphereBoxCollisionAlgorithm.CreateFunc boxSphere =
      new btSphereBoxCollisionAlgorithm.CreateFunc();
  private final btDbvtBroadphase broadphase = new btDbvtBroadphase();
  private final Natives natives = new Natives();
  private final BulletShapes shapes = new BulletShapes(natives);
  private final Vector3 normal = new Vector3();
  private final Vector3 position = new Vector3();
  private final BitSet active = new BitSet();
  private final btDefaultCollisionConfiguration configuration;
  private final btCollisionDispatcher dispatcher;
  private final btCollisionWorld world;
  private final btCollisionObject[] objects;
  private final int maxPoints;
  private final ContactCache contacts;

  BulletWorld(PeerOptions options, ContactCache contacts) {
    this.contacts = contacts;
    objects = new btCollisionObject[options.bodies()];
    maxPoints = options.pointsPerContact();
    var pools = new btDefaultCollisionConstructionInfo();
    pools.setDefaultMaxPersistentManifoldPoolSize(2 * options.bodies());
    pools.setDefaultMaxCollisionAlgorithmPoolSize(2 * options.bodies());
    configuration = new btDefaultCollisionConfiguration(pools);
    pools.dispose();
    dispatcher = new btCollisionDispatcher(configuration);
    boxSphere.setSwapped(true);
    dispatcher.registerCollisionCreateFunc(SPHERE_SHAPE_PROXYTYPE, BOX_SHAPE_PROXYTYPE, sphereBox);
    dispatcher.registerCollisionCreateFunc(BOX_SHAPE_PROXYTYPE, SPHERE_SHAPE_PROXYTYPE, boxSphere);
    // Without room ahead of them, most movers leave their fattened bounds every other tick.
    broadphase.setVelocityPrediction(1);
    // Until the first tick, so that no body is looked up in a half-built tree.
    broadphase.setDeferedcollide(true);
    world = new btCollisionWorld(dispatcher, broadphase, configuration);
    world.setForceUpdateAllAabbs(false);
  }

  @Override
  public btCollisionShape createShape(Shape shape) {
    return shapes.create(shape);
  }

  @Override
  public Supplier<btCollisionShape> meshBuilder(Mesh mesh) {
    return shapes.builder(mesh);
  }

  @Override
  public PeerSearch queries(Search search) {
    return new BulletSearch(world, search, natives, shapes);
  }

  @Override
  public void add(int id, btCollisionShape shape, Pose pose, boolean isStatic) {
    var object = new btCollisionObject();
    object.setCollisionShape(shape);
    object.setUserIndex(id);
    object.setCollisionFlags(isStatic ? btCollisionObject.CollisionFlags.CF_STATIC_OBJECT : 0);
    objects[id] = object;
    move(id, shapes.origin(shape, pose));
    world.addCollisionObject(object);
  }

  @Override
  public void remove(int id) {
    world.removeCollisionObject(objects[id]);
    dispose(objects[id]);
  }

  private static void dispose(btCollisionObject object) {
    btCollisionShape shape = object.getCollisionShape();
    object.dispose();
    shape.dispose();
  }

  @Override
  public void move(int id, Pose pose) {
    shapes.place(objects[id], pose);
    if (!active.get(id)) {
      objects[id].forceActivationState(ACTIVE);
      active.set(id);
    }
  }

  @Override
  public Controller controller() {
    return new BulletController(world, broadphase, natives, this::close);
  }

  @Override
  public void optimize() {
    broadphase.optimize();
  }

  @Override
  public void detect() {
    for (int id = active.nextSetBit(0); id >= 0; id = active.nextSetBit(id + 1)) {
      if (!contacts.hasChanged(id)) {
        objects[id].forceActivationState(SLEEPING);
        active.clear(id);
      }
    }
    world.performDiscreteCollisionDetection();
    broadphase.setDeferedcollide(false);
    long address = dispatcher.getCPointer();
    for (int i = 0, count = dispatcher.getNumManifolds(); i < count; i++) {
      read(CollisionJNI.btDispatcher_getManifoldByIndexInternal(address, dispatcher, i));
    }
  }

  /** Reads by address, since the binding's wrappers are costly objects with finalizers. */
  private void read(long manifold) {
    int count = CollisionJNI.btPersistentManifold_getNumContacts(manifold, null);
    if (count == 0) {
      return;
    }
    int a = id(CollisionJNI.btPersistentManifold_getBody0(manifold, null));
    int b = id(CollisionJNI.btPersistentManifold_getBody1(manifold, null));
    if (!contacts.wants(a, b)) {
      return;
    }
    for (int i = 0, kept = 0; i < count && kept < maxPoints; i++) {
      long point = CollisionJNI.btPersistentManifold_getContactPoint(manifold, null, i);
      float distance = CollisionJNI.btManifoldPoint_getDistance(point, null);
      if (distance <= 0) {
        CollisionJNI.btManifoldPoint_getNormalWorldOnB(point, null, normal);
        CollisionJNI.btManifoldPoint_getPositionWorldOnB(point, null, position);
        contacts.add(
            a, b, -distance, normal.x, normal.y, normal.z, position.x, position.y, position.z);
        kept++;
      }
    }
  }

  private static int id(long object) {
    return CollisionJNI.btCollisionObject_getUserIndex(object, null);
  }

  @Override
  public void close() {
    // Taking out a body scans every pair, so the pairs go first.
    var pairs = broadphase.getOverlappingPairCache();
    for (int left = pairs.getNumOverlappingPairs(); left > 0; left--) {
      var pair = pairs.getOverlappingPairArrayPtr();
      // The binding gives both proxies through one shared wrapper.
      var first = new btBroadphaseProxy(pair.getPProxy0().getCPointer(), false);
      pairs.removeOverlappingPair(first, pair.getPProxy1(), dispatcher);
    }
    world.dispose();
    for (btCollisionObject object : objects) {
      dispose(object);
    }
    natives.close();
    broadphase.dispose();
    dispatcher.dispose();
    configuration.dispose();
    sphereBox.dispose();
    boxSphere.dispose();
  }
}
