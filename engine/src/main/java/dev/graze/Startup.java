package dev.graze;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;

/** What happens once in a JVM before the engine runs. It must load without the vector module. */
final class Startup {
  private static final String VECTOR_MODULE = "jdk.incubator.vector";
  private static final int C2_LEVEL = 4;

  private static boolean checked;
  private static boolean hasOptimizer;
  private static boolean warm;

  private Startup() {}

  static synchronized void prepare(boolean warmUp) {
    if (!checked) {
      requireVectorModule();
      hasOptimizer = checkOptimizer();
      checked = true;
    }
    if (warmUp && hasOptimizer && !warm) {
      // Set first, since the warm-up makes worlds of its own.
      warm = true;
      WarmUp.run();
    }
  }

  private static void requireVectorModule() {
    ModuleLayer layer = Startup.class.getModule().getLayer();
    if ((layer == null ? ModuleLayer.boot() : layer).findModule(VECTOR_MODULE).isEmpty()) {
      throw new IllegalStateException(
          "Graze needs the JDK's vector module: start the JVM with --add-modules " + VECTOR_MODULE);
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
