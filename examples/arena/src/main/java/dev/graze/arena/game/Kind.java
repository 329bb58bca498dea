package dev.graze.arena.game;

import dev.graze.Filter;
import dev.graze.World;

/** What a body is. Its user data holds its kind, and its number among that kind. */
@SuppressWarnings("EnumOrdinal") // The numbers never leave the world.
enum Kind {
  SCENERY,
  PLAYER,
  ROCKET,
  ZONE;

  /** For queries. They belong to every group, so that only their masks decide. */
  static final Filter PLAYERS = new Filter(-1, PLAYER.bit());

  static final Filter SOLIDS = new Filter(-1, PLAYER.bit() | SCENERY.bit());

  private static final Kind[] ALL = values();

  /** Walking keeps players out of the scenery and each other, so a tick need not pair those. */
  private static final Filter[] FILTERS = {
    new Filter(SCENERY.bit(), ROCKET.bit()),
    new Filter(PLAYER.bit(), ROCKET.bit() | ZONE.bit()),
    new Filter(ROCKET.bit(), SCENERY.bit() | PLAYER.bit()),
    new Filter(ZONE.bit(), PLAYER.bit())
  };

  /** Gives a new body this kind's filter and a number, and returns it. */
  long mark(World world, long body, int number) {
    world.setFilter(body, FILTERS[ordinal()]);
    world.setUserData(body, (long) ordinal() << Integer.SIZE | number);
    return body;
  }

  static Kind of(long userData) {
    return ALL[(int) (userData >> Integer.SIZE)];
  }

  static int number(long userData) {
    return (int) userData;
  }

  private long bit() {
    return 1L << ordinal();
  }
}
