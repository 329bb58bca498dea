package dev.graze;

import com.sun.management.HotSpotDiagnosticMXBean;
import dev.graze.internal.narrowphase.ArrayOverlaps;
import dev.graze.internal.support.VectorModule;
import java.lang.management.ManagementFactory;

/** What happens once in a JVM before the engine runs. It must load without the vector module. */
final class Startup {

  private static final int C2_LEVEL = 4;

  private static boolean checked;
  private static boolean hasOptimizer;
  private static boolean warm;
  private static boolean testerWarm;

  private Startup() {}

  static synchronized void prepare(boolean warmUp) {
    if (!checked) {
      VectorModule.require();
      hasOptimizer = checkOptimizer();
      checked = true;
    }
    if (warmUp && hasOptimizer && !warm) {
      // Set first, since the warm-up makes worlds of its own.
      warm = true;
      WarmUp.run();
    }
  }

  /** Warms the kernels that no world uses. */
  static synchronized void prepareOverlapTester() {
    if (hasOptimizer && !testerWarm) {
      testerWarm = true;
      WarmUp.repeatUntilQuiet(new ArrayOverlaps()::drill);
    }
  }

  private static boolean checkOptimizer() {
    var vm = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
    String cause;
    if (!Boolean.parseBoolean(vm.getVMOption("UseCompiler").getValue())) {
      cause = "-Xint";
    } else if (Boolean.parseBoolean(vm.getVMOption("TieredCompilation").getValue())
        && Integer.parseInt(vm.getVMOption("TieredStopAtLevel").getValue()) < C2_LEVEL) {
      cause = "-XX:TieredStopAtLevel";
    } else {
      return true;
    }
    System.getLogger("dev.graze")
        .log(
            System.Logger.Level.WARNING,
            "The C2 compiler is off, because of "
                + cause
                + ". Without it, Graze is about 80 times slower and allocates.");
    return false;
  }
}
