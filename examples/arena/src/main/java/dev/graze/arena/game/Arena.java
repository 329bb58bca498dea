package dev.graze.arena.game;

import dev.graze.Snapshot;
import dev.graze.World;
import dev.graze.WorldOptions;
import dev.graze.arena.loop.Command;
import dev.graze.arena.loop.CommandQueue;
import dev.graze.scenes.Dice;
import java.util.function.Consumer;

/** An authoritative game server's state and its tick. One thread at a time may use it. */
public final class Arena {
  final World world;
  final Roster roster;
  final Zones zones;

  private final Tally<Event> events = new Tally<>(Event.class);
  private final Tally<Stage> stageNanos = new Tally<>(Stage.class);
  private final CommandQueue commands;
  private final Consumer<Command> obey;
  private final Rifles rifles;
  private final Walking walking;
  private final Rockets rockets;
  private final Awareness awareness;
  private volatile long lastTick;

  /** Creates an empty arena for players numbered from 0, which is to tick at a rate in hertz. */
  public Arena(int players, int rate, long seed, CommandQueue commands) {
    this.commands = commands;
    world = new World(WorldOptions.DEFAULT.withHistory(Rifles.history(rate)).withFastBodies(true));
    var map = new ArenaMap(world, players, new Dice(seed));
    roster = new Roster(world, map, players, events);
    obey = roster::obey;
    rifles = new Rifles(world, roster, events);
    walking = new Walking(world, roster, rate);
    rockets = new Rockets(world, roster, rate, events);
    zones = new Zones(world, map.zones(), events);
    awareness = new Awareness(world, roster, rate, events);
    // Even the first shot needs a past to look into.
    world.detect();
  }

  /** Carries out the waiting commands, and moves the game on by one tick. */
  public void tick() {
    long time = System.nanoTime();
    events.add(Event.COMMANDS, commands.drain(obey));
    time = lap(Stage.COMMANDS, time);
    rifles.fire();
    time = lap(Stage.SHOTS, time);
    walking.step();
    time = lap(Stage.WALKING, time);
    rockets.fly();
    time = lap(Stage.ROCKETS, time);
    world.detect();
    time = lap(Stage.DETECT, time);
    rockets.land(world.contacts());
    zones.update();
    time = lap(Stage.EVENTS, time);
    awareness.update();
    lap(Stage.AWARENESS, time);
    lastTick = world.tickCount();
  }

  /** Returns the number of the last finished tick. Any thread may ask. */
  public long lastTick() {
    return lastTick;
  }

  /** Returns how often each thing has happened. */
  public Tally<Event> events() {
    return events;
  }

  /** Returns the time that each stage has taken in all, in nanoseconds. */
  public Tally<Stage> stageNanos() {
    return stageNanos;
  }

  /** Returns a new snapshot of the world. */
  public Snapshot snapshot() {
    return world.save(new Snapshot());
  }

  private long lap(Stage stage, long start) {
    long now = System.nanoTime();
    stageNanos.add(stage, now - start);
    return now;
  }
}
