package dev.graze.bench.suite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.WorldOptions;
import dev.graze.bench.report.Result;
import java.util.List;
import org.junit.jupiter.api.Test;

class OpsRowTest {
  @Test
  void everyOperationRunsAndGetsATimeInEachColumn() {
    for (OpsRow row : OpsRow.all(List.of(30, 100), WorldOptions.DEFAULT.withWarmUp(false))) {
      List<Result> results = new OpsRow(row.name(), row.columns(), 0, row.ops()).measure(_ -> {});

      assertThat(results)
          .hasSameSizeAs(row.ops())
          .allSatisfy(
              result ->
                  assertThat(result.graze().split(" / "))
                      .hasSize(row.name().endsWith("pairs") ? 4 : 2)
                      .allMatch(time -> time.matches("[0-9.]+ [nµm]?s")));
    }
  }
}
