package dev.graze.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.testing.AnyWidth;
import dev.graze.testing.FreshJvm;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** No garbage, from the first ticks of a JVM with default settings. */
class AllocationTest {
  /** Measures the workloads that its arguments name, in their order. */
  static final class Program {
    static void main(String[] workloads) {
      for (String name : workloads) {
        AllocationMeter.Reading reading = AllocationMeter.measure(Workload.valueOf(name));
        System.out.printf("%s: %s bytes, %s overlaps%n", name, reading.bytes(), reading.overlaps());
      }
    }
  }

  /**
   * Now and then the JIT throws a kernel away and compiles it anew, or interns a large class's
   * strings. That differs from run to run, while garbage of the engine's own would show in each.
   */
  private static void assertGarbageFree(Workload... workloads) throws Exception {
    String[] names = Arrays.stream(workloads).map(Workload::name).toArray(String[]::new);
    List<String> lines = new ArrayList<>();
    List<Workload> unproven = new ArrayList<>(List.of(workloads));
    for (int run = 0; run < 3 && !unproven.isEmpty(); run++) {
      lines.addAll(FreshJvm.atThisWidth().run(Program.class, names));
      unproven.removeIf(
          workload -> lines.stream().anyMatch(line -> line.matches(expected(workload))));
    }
    assertThat(unproven).as(String.join("\n", lines)).isEmpty();
  }

  private static String expected(Workload workload) {
    String bytes = workload == Workload.CONTROL ? "[1-9]\\d*" : "0";
    return workload + ": " + bytes + " bytes, [1-9]\\d* overlaps";
  }

  @Test
  void nothingAllocates() throws Exception {
    assertGarbageFree(Workload.values());
  }

  @AnyWidth
  @ParameterizedTest
  @EnumSource(names = {"BROADPHASE", "OVERLAP_TESTER"})
  void theStandaloneClassesNeedNoWorldToWarmThem(Workload workload) throws Exception {
    assertGarbageFree(workload);
  }
}
