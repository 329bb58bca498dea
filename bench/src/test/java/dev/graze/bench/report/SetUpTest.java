package dev.graze.bench.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SetUpTest {
  @Test
  void aMeshFileIsNamedWithoutItsFolder() {
    assertThat(
            SetUp.flags(" -Dgraze.bench.model=/a/b/bust.obj\n-Dgraze.bench.level=c/d.stl -Xmx4g"))
        .isEqualTo("-Dgraze.bench.model=bust.obj -Dgraze.bench.level=d.stl -Xmx4g");
  }
}
