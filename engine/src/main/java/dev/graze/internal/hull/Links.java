package dev.graze.internal.hull;

import org.agrona.collections.IntArrayList;

/** Collects pairs of a vertex and something that it touches, and groups them by vertex. */
final class Links {
  /** A vertex of a hull of triangles has just under this many edges, and as many faces. */
  private static final int USUAL_LINKS = 6;

  private final IntArrayList pairs;
  private final int[] counts;

  Links(int vertexCount) {
    pairs = new IntArrayList(2 * USUAL_LINKS * vertexCount, IntArrayList.DEFAULT_NULL_VALUE);
    counts = new int[vertexCount];
  }

  void add(int vertex, int target) {
    pairs.addInt(vertex);
    pairs.addInt(target);
    counts[vertex]++;
  }

  /** Returns where each vertex's targets start, and last of all their total. */
  int[] starts() {
    int[] starts = new int[counts.length + 1];
    for (int vertex = 0; vertex < counts.length; vertex++) {
      starts[vertex + 1] = starts[vertex] + counts[vertex];
    }
    return starts;
  }

  int[] targets() {
    int[] next = starts();
    int[] targets = new int[pairs.size() / 2];
    for (int at = 0; at < pairs.size(); at += 2) {
      targets[next[pairs.getInt(at)]++] = pairs.getInt(at + 1);
    }
    return targets;
  }
}
