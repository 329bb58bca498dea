package dev.graze.cli;

import com.google.gson.Gson;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** What {@code run} found. The components' names are the keys of its JSON. */
record RunReport(
    String scene,
    int bodies,
    long seed,
    int threads,
    int untimedTicks,
    int ticks,
    double firstTickMs,
    double tickMedianMs,
    double tickP99Ms,
    Map<String, Double> stageMeanMs,
    int contacts,
    double allocatedBytesPerTick,
    String checksum) {
  String toJson() {
    return new Gson().toJson(this) + "\n";
  }

  String toText() {
    String stages =
        stageMeanMs.entrySet().stream()
            .map(e -> String.format(Locale.ROOT, "  %-14s%.3f ms mean", e.getKey(), e.getValue()))
            .collect(Collectors.joining("\n"));
    return String.format(
        Locale.ROOT,
        """
        scene           %s, seed %d
        bodies          %,d
        threads         %d
        ticks           %,d timed, after %,d untimed
        first tick      %.3f ms
        median tick     %.3f ms
        p99 tick        %.3f ms
        %s
        contacts        %,d in the last tick
        allocated       %,.0f bytes a tick
        checksum        %s
        """,
        scene,
        seed,
        bodies,
        threads,
        ticks,
        untimedTicks,
        firstTickMs,
        tickMedianMs,
        tickP99Ms,
        stages,
        contacts,
        Math.ceil(allocatedBytesPerTick),
        checksum);
  }
}
