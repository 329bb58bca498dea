package dev.graze.bench.suite;

import dev.graze.bench.trial.Trial;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * Times some sides of any row. They take turns, one an iteration, so that a slow spell of the
 * machine falls on all of them. The result is each iteration's {@code nanos} counter: JMH's own
 * score includes computing the motion.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class RaceBenchmark {
  /** The open trials. */
  @State(Scope.Thread)
  public static class Field {
    /** A row's name. */
    @Param("drift-100k")
    public String row = "";

    /** The sides' names, separated by commas. */
    @Param("Graze")
    public String sides = "";

    /** Whether to step each side until the JIT goes quiet, before the first iteration. */
    @Param("true")
    public boolean settle;

    private List<Trial> trials = List.of();
    private int[] fingerprints = {};
    private int turn = -1;

    /** Opens every side, and notes what it finds in its first step. */
    @Setup
    public void open() {
      Workout.run();
      trials = Arrays.stream(sides.split(",")).map(side -> Rows.side(row, side).open()).toList();
      trials.forEach(new Stopwatch()::step);
      fingerprints = trials.stream().mapToInt(trial -> trial.answer().fingerprint()).toArray();
      if (settle) {
        trials.forEach(WarmUp::settle);
      }
    }

    /** Passes the turn on. */
    @Setup(Level.Iteration)
    public void nextTurn() {
      turn = (turn + 1) % trials.size();
    }

    /** Closes every side. */
    @TearDown
    public void close() {
      trials.forEach(Trial::close);
    }
  }

  /** What one turn reports. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Turn {
    private Stopwatch watch = new Stopwatch();
    private int fingerprint;

    /** Starts from zero. */
    @Setup(Level.Iteration)
    public void start() {
      watch = new Stopwatch();
    }

    /** Returns the mean time of an operation. */
    public double nanos() {
      return watch.nanosPerOperation();
    }

    /** Returns the hash of the side's first answer. */
    public int fingerprint() {
      return fingerprint;
    }
  }

  /** Takes one step of the side whose turn it is. */
  @Benchmark
  public double step(Field field, Turn turn) {
    turn.fingerprint = field.fingerprints[field.turn];
    return turn.watch.step(field.trials.get(field.turn));
  }
}
