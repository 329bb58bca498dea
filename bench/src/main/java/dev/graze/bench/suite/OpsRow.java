package dev.graze.bench.suite;

import dev.graze.WorldOptions;
import dev.graze.bench.ops.Job;
import dev.graze.bench.ops.Op;
import dev.graze.bench.ops.PairOps;
import dev.graze.bench.ops.ShapeOps;
import dev.graze.bench.ops.WorldOps;
import dev.graze.bench.peer.Peer;
import dev.graze.bench.report.Figures;
import dev.graze.bench.report.Result;
import dev.graze.bench.trial.UnavailableException;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Brief timings in this JVM, which show how an operation scales and where the slow ones are.
 *
 * @param columns says what a line's times are
 * @param millis how long each job is repeated
 */
record OpsRow(String name, String columns, long millis, List<Op> ops) implements Row {
  private static final List<Integer> SIZES = List.of(100, 10_000, Rows.MILLION);

  static List<OpsRow> all(WorldOptions options) {
    return all(SIZES, options);
  }

  static List<OpsRow> all(List<Integer> sizes, WorldOptions options) {
    String name = Rows.EXTRA + "-ops-";
    String among =
        ", among " + sizes.stream().map(String::valueOf).collect(Collectors.joining(" / "));
    var world = new WorldOps(sizes, options);
    var shapes = new ShapeOps(sizes, options);
    var pairs = new PairOps(sizes);
    return List.of(
        new OpsRow(name + "world", "the time for one body" + among, 150, world.changes()),
        new OpsRow(name + "snapshots", "the time for one body" + among, 150, world.snapshots()),
        new OpsRow(name + "builds", "the time for one element" + among, 150, shapes.builds()),
        new OpsRow(name + "voxels", "one call" + among + " blocks or bodies", 200, shapes.voxels()),
        new OpsRow(name + "distances", "one call" + among + " elements", 150, pairs.growth()),
        new OpsRow(name + "pairs", "overlaps / distance / penetration / cast", 50, pairs.kinds()));
  }

  @Override
  public List<Side> sides() {
    return List.of();
  }

  @Override
  public List<Result> measure(Consumer<String> notices) {
    notices.accept(columns);
    return ops.stream()
        .map(op -> Result.part(name, op.name(), times(op.graze())).beside(physx(op, notices)))
        .toList();
  }

  private String physx(Op op, Consumer<String> notices) {
    try {
      return op.physx().isEmpty() ? "" : Peer.PHYSX + " " + times(op.physx());
    } catch (UnavailableException e) {
      notices.accept(Peer.PHYSX + " skipped: " + e.getMessage());
      return "";
    }
  }

  private String times(List<Supplier<Job>> jobs) {
    return jobs.stream()
        .map(job -> Figures.time(job.get().bestNanos(millis * 1_000_000)))
        .collect(Collectors.joining(" / "));
  }
}
