package dev.graze.spark;

import com.esotericsoftware.kryo.io.Input;
import dev.graze.WorldOptions;
import dev.graze.files.BadCellException;
import dev.graze.files.BadSceneException;
import dev.graze.files.Body;
import dev.graze.files.Column;
import dev.graze.files.Contact;
import dev.graze.files.Frame;
import dev.graze.files.FrameContacts;
import dev.graze.files.FrameDetector;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Finds the contacts that one tile owns, from the parcels that {@link Router} sent it. */
final class TileTask {
  private record Name(long frame, String id) {}

  private final boolean hasFrames;
  private final Map<Long, List<Body>> frames = new TreeMap<>();
  private final Set<Name> names = new HashSet<>();

  /** Holds only the few bodies that began in another tile. */
  private final Map<Name, Integer> earlyAxes = new HashMap<>();

  private int bodies;

  TileTask(boolean hasFrames) {
    this.hasFrames = hasFrames;
  }

  void open(byte[] parcel) throws BadSceneException {
    var in = new Input(parcel);
    while (BodyCodec.hasMore(in)) {
      int kind = in.readByte();
      if (kind == Router.NAME) {
        claim(new Name(in.readVarLong(false), in.readString()));
      } else {
        add(BodyCodec.read(in), kind);
      }
    }
  }

  private void claim(Name name) throws BadSceneException {
    if (!names.add(name)) {
      String cause =
          BadCellException.quote(name.id)
              + " is the id of two rows"
              + (hasFrames ? " of frame " + name.frame : "");
      throw new BadSceneException(
          String.valueOf(new BadCellException(Column.ID, cause).getMessage()));
    }
  }

  private void add(Body body, int early) {
    long frame = body.frame().orElse(0);
    frames.computeIfAbsent(frame, _ -> new ArrayList<>()).add(body);
    if (early != 0) {
      earlyAxes.put(new Name(frame, body.id()), early);
    }
    bodies++;
  }

  int bodies() {
    return bodies;
  }

  List<FrameContacts> detect() throws BadSceneException {
    names.clear();
    List<FrameContacts> contacts = new ArrayList<>();
    // The first tiles warm the kernels as fast as the warm-up would.
    try (var detector = new FrameDetector(WorldOptions.DEFAULT.withWarmUp(false))) {
      for (var entry : frames.entrySet()) {
        long frame = entry.getKey();
        List<Contact> found = detector.detect(Frame.of(frame, entry.getValue())).contacts();
        contacts.add(new FrameContacts(frame, found.stream().filter(c -> owns(frame, c)).toList()));
      }
    }
    return contacts;
  }

  private boolean owns(long frame, Contact contact) {
    return Tiling.owns(
        earlyAxes.getOrDefault(new Name(frame, contact.a()), 0),
        earlyAxes.getOrDefault(new Name(frame, contact.b()), 0));
  }
}
