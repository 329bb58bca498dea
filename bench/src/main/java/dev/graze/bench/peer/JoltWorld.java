package dev.graze.bench.peer;

import com.github.stephengold.joltjni.Body;
import com.github.stephengold.joltjni.BodyCreationSettings;
import com.github.stephengold.joltjni.BodyInterface;
import com.github.stephengold.joltjni.ContactManifold;
import com.github.stephengold.joltjni.CustomContactListener;
import com.github.stephengold.joltjni.JobSystemSingleThreaded;
import com.github.stephengold.joltjni.Jolt;
import com.github.stephengold.joltjni.MapObj2Bp;
import com.github.stephengold.joltjni.ObjVsBpFilter;
import com.github.stephengold.joltjni.ObjVsObjFilter;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.TempAllocatorImplWithMallocFallback;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.enumerate.EActivation;
import com.github.stephengold.joltjni.enumerate.EMotionType;
import com.github.stephengold.joltjni.enumerate.ValidateResult;
import com.github.stephengold.joltjni.readonly.ConstShape;
import dev.graze.bench.trial.Controller;
import dev.graze.bench.trial.Search;
import dev.graze.shape.Mesh;
import dev.graze.shape.Shape;
import java.util.BitSet;
import java.util.function.Supplier;

/** Jolt with kinematic sensors, of which only the movers are active. */
final class JoltWorld implements PeerWorld<ConstShape> {
  private static final int MOVERS = 0;
  private static final int STATICS = 1;
  private static final int LAYERS = 2;
  private static final float TIME_STEP = 1 / 60f;

  private final MapObj2Bp layers =
      new MapObj2Bp(LAYERS, LAYERS).add(MOVERS, MOVERS).add(STATICS, STATICS);
  private final ObjVsBpFilter treeFilter = new ObjVsBpFilter(LAYERS, LAYERS);
  private final ObjVsObjFilter pairFilter = new ObjVsObjFilter(LAYERS);
  private final PhysicsSystem system = new PhysicsSystem();
  private final JobSystemSingleThreaded jobs = new JobSystemSingleThreaded(Jolt.cMaxPhysicsJobs);
  private final TempAllocatorImplWithMallocFallback scratch =
      new TempAllocatorImplWithMallocFallback(1 << 29);
  private final BodyCreationSettings settings = new BodyCreationSettings();
  private final RVec3 position = new RVec3();
  private final Quat rotation = new Quat();
  private final Natives natives = new Natives();
  private final JoltShapes shapes = new JoltShapes(natives);
  private final BackFaces backFaces = new BackFaces();
  private final BitSet active = new BitSet();
  private final Listener listener;
  private final BodyInterface bodies;
  private final boolean searched;
  private final int[] joltIds;
  private final ContactCache contacts;

  /** The binding adds bodies only one by one, which leaves a tree ten times slower to search. */
  private boolean treeIsDeep;

  JoltWorld(PeerOptions options, ContactCache contacts) {
    this.contacts = contacts;
    searched = options.searched();
    int count = options.bodies();
    joltIds = new int[count];
    // Single adds use up tree nodes, of which Jolt keeps a number that follows the body limit.
    system.init(
        2 * count + 1024, 0, 6 * count + 1024, 3 * count + 1024, layers, treeFilter, pairFilter);
    listener = new Listener(contacts);
    system.setContactListener(listener);
    bodies = system.getBodyInterfaceNoLock();
  }

  @Override
  public ConstShape createShape(Shape shape) {
    return shapes.create(searched ? shape : backFaces.addTo(shape));
  }

  @Override
  public Supplier<ConstShape> meshBuilder(Mesh mesh) {
    return shapes.builder(mesh);
  }

  @Override
  public PeerSearch queries(Search search) {
    return new JoltSearch(system, search, natives, shapes);
  }

  @Override
  public void add(int id, ConstShape shape, Pose pose, boolean isStatic) {
    load(pose);
    settings.setShape(shape).setPosition(position).setRotation(rotation);
    settings.setMotionType(isStatic ? EMotionType.Static : EMotionType.Kinematic);
    // A character would walk through a sensor.
    settings.setIsSensor(!(searched && isStatic));
    settings.setObjectLayer(isStatic ? STATICS : MOVERS);
    joltIds[id] = bodies.createAndAddBody(settings, EActivation.Activate);
    bodies.setUserData(joltIds[id], id);
    active.set(id, !isStatic);
    treeIsDeep = true;
  }

  @Override
  public void remove(int id) {
    bodies.removeBody(joltIds[id]);
    bodies.destroyBody(joltIds[id]);
  }

  @Override
  public void move(int id, Pose pose) {
    load(pose);
    EActivation activation = active.get(id) ? EActivation.DontActivate : EActivation.Activate;
    bodies.setPositionAndRotation(joltIds[id], position, rotation, activation);
    active.set(id);
  }

  private void load(Pose pose) {
    position.set(pose.x, pose.y, pose.z);
    rotation.set(pose.qx, pose.qy, pose.qz, pose.qw);
  }

  @Override
  public Controller controller() {
    return new JoltController(system, scratch, natives, this::close);
  }

  @Override
  public void optimize() {
    if (treeIsDeep) {
      system.optimizeBroadPhase();
      treeIsDeep = false;
    }
  }

  @Override
  public void detect() {
    optimize();
    // A sensor never falls asleep by itself.
    for (int id = active.nextSetBit(0); id >= 0; id = active.nextSetBit(id + 1)) {
      if (!contacts.hasChanged(id)) {
        bodies.deactivateBody(joltIds[id]);
        active.clear(id);
      }
    }
    int errors = system.update(TIME_STEP, 1, scratch, jobs);
    if (errors != 0) {
      throw new IllegalStateException("Jolt's buffers overflowed, with error flags " + errors);
    }
  }

  @Override
  public void close() {
    system.close();
    natives.close();
    listener.close();
    settings.close();
    scratch.close();
    jobs.close();
    pairFilter.close();
    treeFilter.close();
    layers.close();
  }

  private static final class Listener extends CustomContactListener {
    private final ContactCache contacts;

    Listener(ContactCache contacts) {
      this.contacts = contacts;
    }

    /** The binding hides a manifold's points, so the origin that they share stands in. */
    @Override
    public void onContactAdded(long first, long second, long manifoldAddress, long settings) {
      var manifold = new ContactManifold(manifoldAddress);
      Vec3 normal = manifold.getWorldSpaceNormal();
      RVec3 origin = manifold.getBaseOffset();
      contacts.add(
          (int) new Body(first).getUserData(),
          (int) new Body(second).getUserData(),
          manifold.getPenetrationDepth(),
          normal.getX(),
          normal.getY(),
          normal.getZ(),
          origin.x(),
          origin.y(),
          origin.z());
    }

    @Override
    public void onContactPersisted(long first, long second, long manifoldAddress, long settings) {
      onContactAdded(first, second, manifoldAddress, settings);
    }

    @Override
    public void onContactRemoved(long pair) {}

    @Override
    @SuppressWarnings("EnumOrdinal") // The binding's enum mirrors Jolt's.
    public int onContactValidate(long first, long second, double x, double y, double z, long hit) {
      return ValidateResult.AcceptAllContactsForThisBodyPair.ordinal();
    }
  }
}
