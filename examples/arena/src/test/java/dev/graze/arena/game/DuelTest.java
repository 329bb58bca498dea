package dev.graze.arena.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.arena.loop.Command;
import dev.graze.arena.loop.Command.Action;
import dev.graze.arena.loop.CommandQueue;
import dev.graze.shape.Box;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Two players on a floor high over the map. The shooter faces +X, and the target crosses ahead. */
class DuelTest {
  private static final double FLOOR = 100;
  private static final float ACROSS = (float) Math.PI / 2;

  private final CommandQueue queue = new CommandQueue(16);
  private final Arena arena = new Arena(2, 20, 1, queue);
  private final Player shooter = arena.roster.players[0];
  private final Player target = arena.roster.players[1];

  @BeforeEach
  void takePlaces() {
    addScenery(new Box(90, 1, 90), 0, FLOOR - 1);
    send(shooter, Action.JOIN, 0, 0);
    send(target, Action.JOIN, ACROSS, 0);
    arena.tick();
    place(shooter, 0, 0);
    place(target, 20, -1);
    // The target goes a quarter of a metre a tick, so it is now in the line of fire.
    tick(4);
  }

  @ParameterizedTest
  @CsvSource({"0, 1", "0.5, 1", "4, 0", "1e9, 0"})
  void aShotHitsWhereTheShooterSawTheTarget(double ticksAfterCrossing, int hits) {
    double seen = arena.lastTick() + ticksAfterCrossing;
    tick(4);
    send(shooter, Action.SHOOT, 0, seen);
    arena.tick();
    assertThat(arena.events().get(Event.SHOT_HITS)).isEqualTo(hits);
    assertThat(target.health).isEqualTo(100 - 25 * hits);
  }

  @Test
  void aShotCannotReachFurtherBackThanTheHistory() {
    double seen = (double) arena.lastTick();
    tick(10);
    send(shooter, Action.SHOOT, 0, seen);
    arena.tick();
    assertThat(arena.events().get(Event.SHOTS)).isOne();
    assertThat(arena.events().get(Event.SHOT_HITS)).isZero();
  }

  @Test
  void aShotAtSomeoneWhoLeftSparesTheNextToJoin() {
    send(target, Action.LEAVE, 0, 0);
    send(target, Action.JOIN, 0, 0);
    send(shooter, Action.SHOOT, 0, (double) arena.lastTick());
    arena.tick();
    assertThat(target.health).isEqualTo(100);
  }

  @Test
  void aSecondShotInATickIsRefusedAndATurnKeepsTheAim() {
    send(shooter, Action.SHOOT, 0, (double) arena.lastTick());
    send(shooter, Action.SHOOT, 0, (double) arena.lastTick());
    send(shooter, Action.WALK, ACROSS, 0);
    arena.tick();
    assertThat(arena.events().get(Event.SHOT_HITS)).isOne();
    assertThat(arena.events().get(Event.COMMANDS_REFUSED)).isOne();
  }

  /** A rocket goes four metres a tick, so both walls and the target are in one tick's path. */
  @ParameterizedTest
  @CsvSource({"17.6, 100", "19, 50"})
  void aRocketExplodesOnTheFirstThinWall(double wallAt, int health) {
    addScenery(new Box(0.01f, 5, 5), 20.5, FLOOR);
    addScenery(new Box(0.01f, 5, 5), wallAt, FLOOR);
    place(target, 21.5, -1.25);
    send(shooter, Action.LAUNCH, 0, 0);
    tick(5);
    assertThat(arena.events().get(Event.ROCKET_IMPACTS)).isOne();
    assertThat(target.health).isEqualTo(health);
    assertThat(shooter.health).isEqualTo(100);
  }

  @Test
  void aRocketThatHitsNothingBurnsOut() {
    int bodies = arena.world.size();
    send(shooter, Action.LAUNCH, -ACROSS, 0);
    tick(19);
    assertThat(arena.world.size()).isEqualTo(bodies + 1);
    tick(1);
    assertThat(arena.world.size()).isEqualTo(bodies);
    assertThat(arena.events().get(Event.ROCKET_IMPACTS)).isZero();
  }

  private void addScenery(Box box, double x, double y) {
    Kind.SCENERY.mark(arena.world, arena.world.addStatic(box, new Vector3d(x, y, 0)), 0);
  }

  private void place(Player player, double x, double z) {
    arena.world.teleport(player.body, player.position.set(x, FLOOR + 0.91, z));
  }

  private void send(Player player, Action action, float heading, double seenTick) {
    var command = new Command();
    command.player = player.number;
    command.action = action;
    command.heading = heading;
    command.seenTick = seenTick;
    assertThat(queue.offer(command)).isTrue();
  }

  private void tick(int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      arena.tick();
    }
  }
}
