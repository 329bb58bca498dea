package dev.graze.viewer;

import dev.graze.Contacts;
import dev.graze.World;
import dev.graze.shape.Shape;
import dev.graze.viewer.Data.Span;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.LongToIntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.agrona.collections.Long2LongHashMap;
import org.agrona.collections.LongArrayList;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Copies one moment of a world into the arrays that frame.js reads. */
final class FrameWriter {
  /** A frame. Its number is text, since a script's numbers cannot hold every long. */
  record Stored(String number, StoredBodies bodies, StoredContacts contacts) {}

  record StoredBodies(Span ids, Span shapes, Span flags, Span positions, Span rotations) {}

  /**
   * The contacts between bodies that are shown.
   *
   * @param measures the normal, the depth and the time of impact of each
   * @param unshown for each body, its contacts with bodies that are outside the region or removed
   */
  record StoredContacts(Span pairs, Span points, Span measures, Span unshown) {}

  private static final int STATIC = 1;
  private static final int SENSOR = 2;
  private static final int FAST = 4;
  private static final int ABSENT = -1;

  private final World world;
  private final Data data;
  private final LongArrayList shown = new LongArrayList();
  private final Long2LongHashMap places = new Long2LongHashMap(ABSENT);
  private final Vector3d point = new Vector3d();
  private final Quaternionf rotation = new Quaternionf();

  FrameWriter(World world, Data data) {
    this.world = world;
    this.data = data;
  }

  Stored write(long number, Region region, ShapeTable table, LongToIntFunction ids) {
    int[] shapes = chooseBodies(region, table);
    return new Stored(Long.toString(number), bodies(shapes, ids), contacts());
  }

  /** Finds the bodies to show, and returns the number of each one's drawing. */
  private int[] chooseBodies(Region region, ShapeTable table) {
    table.startFrame();
    var shapes = IntStream.builder();
    var models = new BitSet();
    long parts = 0;
    long triangles = 0;
    for (long body : world.bodies()) {
      Shape shape = world.shape(body);
      var turn = new Quaterniond(world.rotation(body, rotation)).normalize();
      Region local = region.seenFrom(world.position(body, point), turn);
      if (local.reaches(shape)) {
        Drawing drawing = table.draw(shape, local);
        parts += Math.max(1, drawing.parts().size());
        triangles += drawing.triangles();
        Recording.checkShapes(parts);
        Surface.checkTriangles(triangles);
        drawing.parts().forEach(part -> models.set(part.model()));
        shapes.add(table.number(drawing));
        places.put(body, shown.size());
        shown.addLong(body);
      }
    }
    models.clear(0, Part.FIRST_SURFACE);
    TooLargeException.check(
        models.cardinality(), Recording.MAX_SURFACES, "different hulls and meshes in a frame");
    return shapes.build().toArray();
  }

  private StoredBodies bodies(int[] shapes, LongToIntFunction ids) {
    long[] bodies = shown.toLongArray();
    var positions = DoubleStream.builder();
    float[] rotations = new float[4 * bodies.length];
    int at = 0;
    for (long body : bodies) {
      world.position(body, point);
      positions.add(point.x).add(point.y).add(point.z);
      world.rotation(body, rotation);
      rotations[at++] = rotation.x;
      rotations[at++] = rotation.y;
      rotations[at++] = rotation.z;
      rotations[at++] = rotation.w;
    }
    return new StoredBodies(
        data.add(Arrays.stream(bodies).mapToInt(ids).toArray()),
        data.add(shapes),
        data.add(Arrays.stream(bodies).mapToInt(this::flags).toArray()),
        data.add(positions.build().toArray()),
        data.add(rotations));
  }

  private int flags(long body) {
    return (world.isStatic(body) ? STATIC : 0)
        | (world.isSensor(body) ? SENSOR : 0)
        | (world.isFast(body) ? FAST : 0);
  }

  private StoredContacts contacts() {
    Contacts contacts = world.contacts();
    var pairs = IntStream.builder();
    var points = DoubleStream.builder();
    float[] measures = new float[5 * Math.min(contacts.size(), Recording.MAX_CONTACTS)];
    int[] unshown = new int[shown.size()];
    var normal = new Vector3f();
    int at = 0;
    for (int i = 0; i < contacts.size(); i++) {
      int a = (int) places.get(contacts.a(i));
      int b = (int) places.get(contacts.b(i));
      if (a != ABSENT && b != ABSENT) {
        TooLargeException.check(at / 5 + 1, Recording.MAX_CONTACTS, "contacts in a frame");
        pairs.add(a).add(b);
        contacts.point(i, point);
        points.add(point.x).add(point.y).add(point.z);
        contacts.normal(i, normal);
        measures[at++] = normal.x;
        measures[at++] = normal.y;
        measures[at++] = normal.z;
        measures[at++] = contacts.depth(i);
        measures[at++] = contacts.timeOfImpact(i);
      } else if (a != ABSENT || b != ABSENT) {
        unshown[Math.max(a, b)]++;
      }
    }
    return new StoredContacts(
        data.add(pairs.build().toArray()),
        data.add(points.build().toArray()),
        data.add(Arrays.copyOf(measures, at)),
        data.add(unshown));
  }
}
