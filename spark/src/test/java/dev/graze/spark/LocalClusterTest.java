package dev.graze.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.api.BeforeEach;

/** Two executors, each a process of its own. */
class LocalClusterTest extends EveryMaster {
  private static boolean bothRun;

  @Override
  String master() {
    return "local-cluster[2,1,512]";
  }

  @BeforeEach
  void waitForBothExecutors() {
    var context = JavaSparkContext.fromSparkContext(spark().sparkContext());
    for (int round = 0; !bothRun && round < 1000; round++) {
      List<Long> processes =
          context.parallelize(List.of(1, 2), 2).map(_ -> ProcessHandle.current().pid()).collect();
      assertThat(processes).doesNotContain(ProcessHandle.current().pid());
      bothRun = !processes.getFirst().equals(processes.getLast());
    }
    assertThat(bothRun).isTrue();
  }
}
