package dev.graze.files;

import dev.graze.Contacts;
import dev.graze.TooManyPairsException;
import dev.graze.World;
import dev.graze.WorldOptions;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/**
 * Finds the contacts of one frame after another.
 *
 * <p>The engine orders a pair by handle, and the last bits of a contact depend on that order. So
 * each frame deals the handles out afresh in the order of its ids, and a contact depends on its two
 * rows alone.
 */
public final class FrameDetector implements AutoCloseable {
  private static final Shape PLACEHOLDER = new Sphere(0);
  private static final Vector3dc ORIGIN = new Vector3d();

  private final World world;
  private long[] handles = new long[0];

  /** Creates a detector with a world of its own. */
  public FrameDetector(WorldOptions options) {
    world = new World(options);
  }

  /**
   * Returns the frame's contacts.
   *
   * @throws BadSceneException if more of its bodies overlap than the engine allows
   */
  public FrameContacts detect(Frame frame) throws BadSceneException {
    return new FrameContacts(frame.number(), copy(tick(frame).contacts(), frame.bodies()));
  }

  /**
   * Detects the frame's contacts, and returns the detector's world, for reading until the next
   * frame. A body's user data is its place in the frame.
   *
   * @throws BadSceneException if more of its bodies overlap than the engine allows
   */
  public World tick(Frame frame) throws BadSceneException {
    List<Body> bodies = frame.bodies();
    resize(bodies.size());
    for (int i = 0; i < handles.length; i++) {
      Body body = bodies.get(i);
      world.setShape(handles[i], body.shape());
      world.setPose(handles[i], body.position(), body.rotation());
      world.setStatic(handles[i], body.isStatic());
      world.setUserData(handles[i], i);
    }
    try {
      world.detect();
      return world;
    } catch (TooManyPairsException e) {
      String place = bodies.getFirst().frame().isPresent() ? "frame " + frame.number() + ": " : "";
      throw new BadSceneException(place + e.getMessage());
    }
  }

  private void resize(int size) {
    int had = handles.length;
    for (int i = size; i < had; i++) {
      world.remove(handles[i]);
    }
    handles = Arrays.copyOf(handles, size);
    for (int i = had; i < size; i++) {
      handles[i] = world.add(PLACEHOLDER, ORIGIN);
    }
    Arrays.sort(handles);
  }

  private static List<Contact> copy(Contacts contacts, List<Body> bodies) {
    List<Contact> copies = new ArrayList<>(contacts.size());
    for (int i = 0; i < contacts.size(); i++) {
      copies.add(
          new Contact(
              bodies.get((int) contacts.userDataA(i)).id(),
              bodies.get((int) contacts.userDataB(i)).id(),
              contacts.depth(i),
              contacts.normal(i, new Vector3f()),
              contacts.point(i, new Vector3d())));
    }
    return copies;
  }

  @Override
  public void close() {
    world.close();
  }
}
