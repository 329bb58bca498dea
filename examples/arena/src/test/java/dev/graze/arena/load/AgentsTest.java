package dev.graze.arena.load;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.graze.arena.loop.Schedule;
import dev.graze.arena.loop.TickLoop;
import org.agrona.concurrent.YieldingIdleStrategy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;

class AgentsTest {
  @Test
  @Timeout(value = 60, threadMode = ThreadMode.SEPARATE_THREAD)
  void aTickThatThrowsFailsTheCaller() {
    var failure = new IllegalStateException();
    var agents = new Agents();
    agents.start(
        new TickLoop(
            new Schedule(0, 1),
            () -> 0,
            _ -> {
              throw failure;
            }),
        YieldingIdleStrategy.INSTANCE);
    while (!agents.haveFailed()) {
      Thread.onSpinWait();
    }
    assertThatThrownBy(agents::close).isSameAs(failure);
  }
}
