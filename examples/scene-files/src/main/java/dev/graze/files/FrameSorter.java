package dev.graze.files;

import dev.graze.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Sorts a file's bodies into frames, and applies the rules that span rows. */
final class FrameSorter {
  /** The prefix settles most comparisons without the cache misses of fetching two ids. */
  private record Entry(long prefix, long line, Body body) implements Comparable<Entry> {
    @Override
    public int compareTo(Entry other) {
      return prefix != other.prefix
          ? Long.compare(prefix, other.prefix)
          : body.id().compareTo(other.body.id());
    }
  }

  private static final int PREFIX_CHARS = 9;
  private static final int ASCII_BITS = 7;
  private static final int LAST_ASCII = (1 << ASCII_BITS) - 1;

  private final Map<Long, List<Entry>> entriesByFrame = new TreeMap<>();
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
    List<Entry> entries =
        entriesByFrame.computeIfAbsent(body.frame().orElse(0), _ -> new ArrayList<>());
    if (entries.size() == World.MAX_BODIES) {
      throw new BadSceneException(line, "a frame has at most " + World.MAX_BODIES + " bodies");
    }
    entries.add(new Entry(prefix(body.id()), line, body));
  }

  /** Packs the id's leading ASCII, so that a smaller prefix means an id that sorts earlier. */
  private static long prefix(String id) {
    long prefix = 0;
    int digit = 0;
    for (int i = 0; i < PREFIX_CHARS; i++) {
      // All characters past ASCII look alike here, so those after one must not count.
      if (digit < LAST_ASCII) {
        digit = i < id.length() ? Math.min(id.charAt(i), LAST_ASCII) : 0;
      }
      prefix = (prefix << ASCII_BITS) | digit;
    }
    return prefix;
  }

  boolean hasFrames() {
    return hasFrames;
  }

  List<Frame> frames() throws BadSceneException {
    List<Frame> frames = new ArrayList<>();
    for (var frame : entriesByFrame.entrySet()) {
      List<Entry> entries = frame.getValue();
      entries.sort(Comparator.naturalOrder());
      checkUnique(entries);
      frames.add(new Frame(frame.getKey(), entries.stream().map(Entry::body).toList()));
    }
    return List.copyOf(frames);
  }

  private static void checkUnique(List<Entry> sorted) throws BadSceneException {
    for (int i = 1; i < sorted.size(); i++) {
      Entry earlier = sorted.get(i - 1);
      Entry entry = sorted.get(i);
      if (entry.compareTo(earlier) == 0) {
        String cause =
            BadCellException.quote(entry.body.id()) + " is also the id on line " + earlier.line;
        throw new BadSceneException(entry.line, new BadCellException(Column.ID, cause));
      }
    }
  }
}
