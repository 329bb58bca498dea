package dev.graze.bench.suite;

import com.sun.management.HotSpotDiagnosticMXBean;
import dev.graze.bench.report.Result;
import dev.graze.bench.report.Target;
import dev.graze.bench.trial.UnavailableException;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.Consumer;

/** How many times slower Graze is when the JVM may use no more than AVX2. */
record Avx2Row(String name, Target target, Side graze) implements Row {
  private static final String AVX2 = "-XX:UseAVX=2";

  /** A flag needs a JVM of its own, so here whole JVMs take turns. */
  private static final Race RACE = new Race(1, 5, 200);

  @Override
  public List<Side> sides() {
    return List.of(graze);
  }

  @Override
  public List<Result> measure(Consumer<String> notices) {
    int level = avxLevel();
    if (level < 2) {
      throw new UnavailableException("this JVM has no AVX2");
    }
    Timing limited = race(AVX2);
    Timing usual = race().plus(race());
    limited = limited.plus(race(AVX2));
    String baseline = level == 2 ? "default (also AVX2)" : "default (AVX-512)";
    return List.of(SelfRow.result(name, limited, baseline, usual, target));
  }

  private Timing race(String... flags) {
    return RACE.run(name, sides(), flags).getFirst();
  }

  private static int avxLevel() {
    var jvm = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
    try {
      return Integer.parseInt(jvm.getVMOption("UseAVX").getValue());
    } catch (IllegalArgumentException notX86) {
      return 0;
    }
  }
}
