package dev.graze.arena.loop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.arena.loop.Command.Action;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandQueueTest {
  private static final List<Action> ACTIONS = List.of(Action.values());

  @ParameterizedTest
  @ValueSource(ints = {1, 7, 8, 100, 1024})
  void holdsItsCapacityAndDrainsItAcrossTheWrap(int size) {
    var queue = new CommandQueue(size);
    assertThat(queue.capacity()).isGreaterThanOrEqualTo(size);
    for (int round = 0; round < 5; round++) {
      int accepted = 0;
      while (queue.offer(command(accepted))) {
        accepted++;
      }
      List<Integer> received = new ArrayList<>();
      assertThat(queue.drain(command -> received.add(command.player))).isEqualTo(queue.capacity());
      assertThat(received).isEqualTo(IntStream.range(0, accepted).boxed().toList());
    }
  }

  @Test
  @Timeout(60)
  void carriesEveryFieldBetweenThreadsInOrder() throws Exception {
    var queue = new CommandQueue(64);
    int count = 5_000;
    Thread sender =
        Thread.ofPlatform()
            .daemon()
            .start(
                () -> {
                  for (int i = 0; i < count; i++) {
                    while (!queue.offer(command(i))) {
                      LockSupport.parkNanos(1);
                    }
                  }
                });
    List<String> received = new ArrayList<>();
    while (received.size() < count) {
      assertThat(queue.drain(command -> received.add(describe(command))))
          .isLessThanOrEqualTo(queue.capacity());
      LockSupport.parkNanos(1);
    }
    sender.join();
    assertThat(received)
        .isEqualTo(IntStream.range(0, count).mapToObj(i -> describe(command(i))).toList());
  }

  private static Command command(int i) {
    var command = new Command();
    command.action = ACTIONS.get(i % ACTIONS.size());
    command.player = i;
    command.heading = i / 3f;
    command.pitch = -i / 7f;
    command.seenTick = 1e10 + i / 11.0;
    return command;
  }

  private static String describe(Command c) {
    return List.of(c.action, c.player, c.heading, c.pitch, c.seenTick).toString();
  }
}
