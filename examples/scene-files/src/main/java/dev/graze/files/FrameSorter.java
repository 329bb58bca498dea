package dev.graze.files;

import dev.graze.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Sorts a file's bodies into frames, and applies the rules that span rows. */
final class FrameSorter {
  private final Map<Long, List<IdOrder>> entriesByFrame = new TreeMap<>();
  private boolean hasFrames;
  private long firstLine;

  /** The header's word on frames holds only until the first row has its say. */
  FrameSorter(boolean hasFrameColumn) {
    hasFrames = hasFrameColumn;
  }

  void add(Body body, long line) throws BadSceneException {
    if (entriesByFrame.isEmpty()) {
      hasFrames = body.frame().isPresent();
      firstLine = line;
    } else if (body.frame().isPresent() != hasFrames) {
      String cause = "no value, but line " + (hasFrames ? firstLine : line) + " has a frame number";
      throw new BadSceneException(
          hasFrames ? line : firstLine, new BadCellException(Column.FRAME, cause));
    }
    List<IdOrder> entries =
        entriesByFrame.computeIfAbsent(body.frame().orElse(0), _ -> new ArrayList<>());
    if (entries.size() == World.MAX_BODIES) {
      throw new BadSceneException(line, "a frame has at most " + World.MAX_BODIES + " bodies");
    }
    entries.add(new IdOrder(line, body));
  }

  boolean hasFrames() {
    return hasFrames;
  }

  List<Frame> frames() throws BadSceneException {
    List<Frame> frames = new ArrayList<>();
    for (var frame : entriesByFrame.entrySet()) {
      List<IdOrder> entries = frame.getValue();
      entries.sort(Comparator.naturalOrder());
      checkUnique(entries);
      frames.add(new Frame(frame.getKey(), entries.stream().map(IdOrder::body).toList()));
    }
    return List.copyOf(frames);
  }

  private static void checkUnique(List<IdOrder> sorted) throws BadSceneException {
    for (int i = 1; i < sorted.size(); i++) {
      IdOrder earlier = sorted.get(i - 1);
      IdOrder entry = sorted.get(i);
      if (entry.compareTo(earlier) == 0) {
        String cause =
            BadCellException.quote(entry.body().id()) + " is also the id on line " + earlier.line();
        throw new BadSceneException(entry.line(), new BadCellException(Column.ID, cause));
      }
    }
  }
}
