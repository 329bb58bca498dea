package dev.graze.arena.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.arena.loop.CommandQueue;
import dev.graze.arena.loop.Schedule;
import java.util.ArrayList;
import java.util.List;
import org.agrona.concurrent.CachedNanoClock;
import org.junit.jupiter.api.Test;

class BotsTest {
  private static final Settings SETTINGS = new Settings(50, 10, 1, 3);

  @Test
  void aFullQueueDelaysCommandsAndLosesNone() {
    var roomy = new CommandQueue(1_000);
    var free = new Bots(SETTINGS, roomy, () -> 9);
    assertThat(free.send(700)).isEqualTo(700);
    assertThat(free.pushedBack()).isZero();

    var tight = new CommandQueue(7);
    var held = new Bots(SETTINGS, tight, () -> 9);
    List<String> received = new ArrayList<>();
    for (int round = 0; round < 100; round++) {
      assertThat(held.send(50)).isEqualTo(7);
      assertThat(held.send(50)).isZero();
      received.addAll(drain(tight));
    }
    assertThat(received).isEqualTo(drain(roomy));
    assertThat(held.pushedBack()).isEqualTo(100);
  }

  @Test
  void trafficFollowsTheClockAndCatchesUpAfterAFullQueue() {
    var queue = new CommandQueue(127);
    var clock = new CachedNanoClock();
    var traffic = new Traffic(new Bots(SETTINGS, queue, () -> 9), 50, new Schedule(0, 10), clock);
    clock.update(-50_000_000);
    assertThat(sendAll(traffic, queue)).isEqualTo(25);
    assertThat(sendAll(traffic, queue)).isZero();
    clock.update(250_000_000);
    assertThat(sendAll(traffic, queue)).isEqualTo(127);
    assertThat(sendAll(traffic, queue)).isEqualTo(23);
  }

  private static int sendAll(Traffic traffic, CommandQueue queue) {
    while (traffic.doWork() > 0) {
      Thread.onSpinWait();
    }
    return drain(queue).size();
  }

  private static List<String> drain(CommandQueue queue) {
    List<String> commands = new ArrayList<>();
    queue.drain(
        c -> commands.add(List.of(c.action, c.player, c.heading, c.pitch, c.seenTick).toString()));
    return commands;
  }
}
