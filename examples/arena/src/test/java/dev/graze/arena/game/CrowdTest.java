package dev.graze.arena.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.Query;
import dev.graze.arena.load.Bots;
import dev.graze.arena.load.Settings;
import dev.graze.arena.loop.CommandQueue;
import dev.graze.scenes.AllocationMeter;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Lets bots play, and checks what must hold whatever they do. */
class CrowdTest {
  private static final int PLAYERS = 90;
  private static final double REACH = 48;

  private Arena arena;
  private Bots bots;

  @ParameterizedTest
  @ValueSource(ints = {1, 30, 240})
  void playersStayAboveTheGroundAndWithinTheWalls(int rate) {
    start(rate, rate);
    long terrain = arena.world.bodies()[0];
    Query query = arena.world.newQuery().where(body -> body == terrain);
    for (int round = 0; round < 30; round++) {
      play(10);
      for (Player player : present()) {
        assertThat(Math.max(Math.abs(player.position.x), Math.abs(player.position.z)))
            .isLessThan(REACH);
        assertThat(query.rayAny(player.position, new Vector3d(0, -1, 0), 8)).isTrue();
      }
    }
  }

  @Test
  void everythingHappensAndZonesKeepCount() {
    start(10, 2);
    play(300);
    assertThat(Event.values())
        .allSatisfy(event -> assertThat(arena.events().get(event)).as("%s", event).isPositive());
    assertThat(arena.events().get(Event.COMMANDS)).isEqualTo(300 * PLAYERS);
    assertThat(arena.events().get(Event.JOINS) - arena.events().get(Event.LEAVES))
        .isEqualTo(present().size());

    // Respawns come after the world's tick, so the zones have yet to hear of the last ones.
    arena.world.detect();
    arena.zones.update();
    Query query = arena.world.newQuery().filter(Kind.PLAYERS);
    long[] zones = Arrays.stream(arena.world.bodies()).filter(arena.world::isSensor).toArray();
    assertThat(zones).hasSize(9);
    for (long zone : zones) {
      int inside =
          query.overlap(arena.world.shape(zone), arena.world.position(zone, new Vector3d())).size();
      assertThat(arena.zones.occupants(Kind.number(arena.world.userData(zone)))).isEqualTo(inside);
    }
  }

  @Test
  void playersSeeThoseInFrontOfThem() {
    start(5, 4);
    play(20);
    arena.events().clear();
    play(1);
    long seen = 0;
    for (Player viewer : present()) {
      for (Player other : present()) {
        Vector3d offset = other.position.sub(viewer.eye(new Vector3d()), new Vector3d());
        boolean inCone = offset.angle(viewer.aim(new Vector3d())) <= Awareness.HALF_VIEW;
        seen +=
            other.number != viewer.number && inCone && offset.length() <= Awareness.SIGHT ? 1 : 0;
      }
    }
    assertThat(arena.events().get(Event.PLAYERS_IN_VIEW)).isEqualTo(seen).isPositive();
  }

  @Test
  void theSameCommandsGiveTheSameGame() {
    assertThat(positionsAfterPlay(5))
        .isEqualTo(positionsAfterPlay(5))
        .isNotEqualTo(positionsAfterPlay(6));
  }

  /**
   * Buffers grow and the JIT allocates now and then. Garbage of the game's own would never stop.
   */
  @Test
  void aWarmArenaMakesNoGarbage() {
    start(30, 7);
    var meter = new AllocationMeter(AllocationMeter.liveThreads());
    long bytes;
    int attempts = 0;
    do {
      bytes = -meter.bytes();
      play(150);
      bytes += meter.bytes();
    } while (bytes > 0 && ++attempts < 100);
    assertThat(bytes).isZero();
  }

  private List<Vector3d> positionsAfterPlay(long seed) {
    start(30, seed);
    play(40);
    return present().stream().map(player -> player.position).toList();
  }

  private void start(int rate, long seed) {
    var queue = new CommandQueue(PLAYERS);
    arena = new Arena(PLAYERS, rate, seed, queue);
    bots = new Bots(new Settings(PLAYERS, rate, 1, seed), queue, arena::lastTick);
  }

  private void play(int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      bots.send(PLAYERS);
      arena.tick();
    }
  }

  private List<Player> present() {
    return Arrays.stream(arena.roster.players).filter(Player::isPresent).toList();
  }
}
