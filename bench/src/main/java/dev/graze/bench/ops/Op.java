package dev.graze.bench.ops;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/**
 * A line of timings.
 *
 * @param graze makes the job of each column
 * @param physx makes PhysX's for the first few columns, or for none
 */
public record Op(String name, List<Supplier<Job>> graze, List<Supplier<Job>> physx) {
  /** No row of the table has this seed. */
  static final long SEED = 7;

  static Op sized(String name, List<Integer> sizes, IntFunction<Job> job) {
    return new Op(name, jobs(sizes, job), List.of());
  }

  Op besidePhysx(List<Integer> sizes, IntFunction<Job> job) {
    return new Op(name, graze, jobs(sizes, job));
  }

  private static List<Supplier<Job>> jobs(List<Integer> sizes, IntFunction<Job> job) {
    return sizes.stream().<Supplier<Job>>map(size -> () -> job.apply(size)).toList();
  }
}
