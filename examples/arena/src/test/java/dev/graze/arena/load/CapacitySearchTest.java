package dev.graze.arena.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class CapacitySearchTest {
  private int trials;

  @Test
  void endsWithinFivePercentOfAnyLimit() {
    var random = new Random(1);
    int machines = 2_000;
    for (int machine = 0; machine < machines; machine++) {
      int limit = (int) Math.pow(10, random.nextDouble(6));
      int found = search(limit, random.nextDouble(0.3, 1), -1);
      assertThat(found).isBetween((int) (limit / 1.05), limit);
    }
    assertThat(trials).isLessThan(11 * machines);
  }

  @Test
  void stopsAtEitherEnd() {
    assertThat(search(0, 0.9, -1)).isZero();
    assertThat(search(5 * Settings.MAX_PLAYERS, 0.9, -1)).isEqualTo(Settings.MAX_PLAYERS);
  }

  @Test
  void oneStallUnderALightLoadDoesNotDecide() {
    assertThat(search(20_000, 0.9, 0)).isBetween(19_000, 20_000);
  }

  /** Searches a machine whose load is in proportion to its players, and returns the most held. */
  private int search(int limit, double loadAtLimit, int stalledTrial) {
    var search = new CapacitySearch();
    int most = 0;
    for (int trial = 0; !search.isDone(); trial++, trials++) {
      assertThat(trial).isLessThan(40);
      int players = search.next();
      assertThat(players).isBetween(most + 1, Settings.MAX_PLAYERS);
      boolean held = players <= limit && trial != stalledTrial;
      most = held ? players : most;
      search.record(held, loadAtLimit * players / Math.max(0.5, limit));
    }
    return most;
  }
}
