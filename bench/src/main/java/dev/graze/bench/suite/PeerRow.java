package dev.graze.bench.suite;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.joining;

import dev.graze.bench.peer.Peer;
import dev.graze.bench.report.Figures;
import dev.graze.bench.report.Result;
import dev.graze.bench.report.Target;
import dev.graze.bench.trial.Trial;
import dev.graze.bench.trial.UnavailableException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Graze against the fastest of some peers. */
record PeerRow(String name, Target target, Side graze, List<Side> peers) implements Row {
  /**
   * A peer is raced if its heat took at most this many times as long as the best one. That leaves
   * room for ode4j, which takes up to twice as long until its code and its objects have settled.
   */
  private static final double CUT = 2.2;

  private static final double LONG_STEP_NANOS = 500e6;

  /** Returns a row in which Graze should be at least so many times as fast. */
  static PeerRow of(
      String name,
      double target,
      Supplier<Trial> graze,
      Function<Peer, Trial> trials,
      Peer... peers) {
    List<Side> sides =
        Stream.of(peers).map(peer -> new Side(peer.toString(), () -> trials.apply(peer))).toList();
    return new PeerRow(name, Target.atLeast(target), Side.graze(graze), sides);
  }

  private record PeerTime(String peer, double nanos, boolean raced) {
    String describe() {
      return peer + (raced ? " " : " ~") + Figures.time(nanos);
    }
  }

  @Override
  public List<Side> sides() {
    return Stream.concat(Stream.of(graze), peers.stream()).toList();
  }

  @Override
  public List<Result> measure(Consumer<String> notices) {
    List<Heat> heats = Heat.runAll(graze, peers, notices);
    double best =
        heats.stream()
            .mapToDouble(Heat::nanos)
            .min()
            .orElseThrow(() -> new UnavailableException("none of its peers can run"));
    List<Side> racers = new ArrayList<>(List.of(graze));
    List<PeerTime> times = new ArrayList<>();
    for (Heat heat : heats) {
      if (heat.nanos() <= CUT * best) {
        racers.add(heat.peer());
      } else {
        times.add(new PeerTime(heat.peer().name(), heat.nanos(), false));
      }
    }
    List<Timing> timings = (best < LONG_STEP_NANOS ? Race.USUAL : Race.LONG).run(name, racers);
    for (int i = 1; i < racers.size(); i++) {
      times.add(new PeerTime(racers.get(i).name(), timings.get(i).median(), true));
    }
    times.sort(comparingDouble(PeerTime::nanos));

    double own = timings.getFirst().median();
    PeerTime fastest = times.getFirst();
    boolean agreed = heats.stream().allMatch(heat -> heat.comparison().agrees());
    return List.of(
        Result.ratio(name, Figures.time(own), fastest.describe(), fastest.nanos() / own, target)
            .withOtherPeers(times.stream().skip(1).map(PeerTime::describe).collect(joining(", ")))
            .compared(agreed, differences(heats)));
  }

  private static String differences(List<Heat> heats) {
    String differing =
        heats.stream()
            .filter(heat -> !heat.comparison().isExact())
            .map(heat -> heat.peer().name() + " " + heat.comparison().describe())
            .collect(joining(", "));
    return String.format(
        Locale.ROOT,
        "%,d found; %s",
        heats.getFirst().comparison().size(),
        differing.isEmpty() ? "all the same" : differing);
  }
}
