package dev.graze.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;

class AllocationMeterTest {
  private static final int MEGABYTE = 1 << 20;

  @Test
  void countsTheCallerAndNewThreadsButNoOthers() throws Exception {
    try (var bystander = Executors.newSingleThreadExecutor();
        var worker = Executors.newSingleThreadExecutor()) {
      bystander.submit(() -> {}).get();
      long[] others = AllocationMeter.liveThreads();
      worker.submit(() -> {}).get();
      var meter = new AllocationMeter(others);

      long before = meter.bytes();
      byte[][] kept = {
        new byte[MEGABYTE],
        worker.submit(() -> new byte[2 * MEGABYTE]).get(),
        bystander.submit(() -> new byte[4 * MEGABYTE]).get()
      };
      assertThat((meter.bytes() - before) / MEGABYTE)
          .isEqualTo((kept[0].length + kept[1].length) / MEGABYTE);
    }
  }
}
