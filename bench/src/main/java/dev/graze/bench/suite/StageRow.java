package dev.graze.bench.suite;

import dev.graze.TickStats;
import dev.graze.TickStats.Stage;
import dev.graze.WorldOptions;
import dev.graze.bench.report.Figures;
import dev.graze.bench.report.Result;
import dev.graze.bench.trial.GrazeTick;
import dev.graze.scenes.SceneKind;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.ToLongBiFunction;
import java.util.stream.IntStream;

/** The time of each stage within whole ticks, so with the caches as the stage really finds them. */
record StageRow(String name, SceneKind kind, int bodies) implements Row {
  private static final Race RACE = new Race(1, 5, 100);

  @Override
  public List<Side> sides() {
    List<Side> sides = new ArrayList<>();
    // This world keeps no history.
    for (Stage stage : EnumSet.complementOf(EnumSet.of(Stage.HISTORY))) {
      String label = stage.name().toLowerCase(Locale.ROOT).replace('_', '-');
      sides.add(part(label, (stats, _) -> stats.nanos(stage)));
    }
    sides.add(part("poses-and-reading", (stats, whole) -> whole - stats.totalNanos()));
    return sides;
  }

  private Side part(String label, ToLongBiFunction<TickStats, Long> nanos) {
    return new Side(
        label,
        () ->
            new GrazeTick(kind.create(bodies, Rows.SEED), WorldOptions.DEFAULT) {
              @Override
              public long countedNanos(long elapsedNanos) {
                return nanos.applyAsLong(world().stats(), elapsedNanos);
              }
            });
  }

  @Override
  public List<Result> measure(Consumer<String> notices) {
    List<Side> sides = sides();
    List<Timing> timings = RACE.run(name, sides);
    return IntStream.range(0, sides.size())
        .mapToObj(
            i -> Result.part(name, sides.get(i).name(), Figures.time(timings.get(i).median())))
        .toList();
  }
}
