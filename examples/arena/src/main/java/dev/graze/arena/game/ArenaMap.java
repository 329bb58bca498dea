package dev.graze.arena.game;

import dev.graze.World;
import dev.graze.scenes.Dice;
import dev.graze.scenes.Hills;
import dev.graze.shape.Box;
import dev.graze.shape.Compound;
import dev.graze.shape.Compound.Child;
import dev.graze.shape.Cylinder;
import dev.graze.shape.Shape;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** Walled hills, in metres, cut into square lots. Each lot has a house, a platform and a zone. */
final class ArenaMap {
  private static final double LOT = 32;
  private static final double PLAYERS_A_LOT = 10;

  /** The walls reach far below the origin, so that they meet the ground on any slope. */
  private static final Shape HOUSE =
      new Compound(
          List.of(
              new Child(new Box(5, 3.5f, 0.2f), new Vector3d(0, 0.5, -3.8)),
              new Child(new Box(0.2f, 3.5f, 3.6f), new Vector3d(-4.8, 0.5, 0)),
              new Child(new Box(0.2f, 3.5f, 3.6f), new Vector3d(4.8, 0.5, 0)),
              new Child(new Box(1.75f, 3.5f, 0.2f), new Vector3d(-3.25, 0.5, 3.8)),
              new Child(new Box(1.75f, 3.5f, 0.2f), new Vector3d(3.25, 0.5, 3.8)),
              new Child(new Box(5.4f, 0.15f, 4.4f), new Vector3d(0, 4.15, 0))));

  private static final Shape PLATFORM = new Box(2, 0.3f, 2);
  private static final Shape ZONE = new Cylinder(4, 2);

  private final World world;
  private final Dice dice;
  private final Hills hills;
  private final int lotsAcross;

  /** Adds to a world a map that is large enough for a number of players. */
  ArenaMap(World world, int players, Dice dice) {
    this.world = world;
    this.dice = dice;
    lotsAcross = (int) Math.ceil(Math.sqrt(players / PLAYERS_A_LOT));
    hills = new Hills(Math.pow(lotsAcross * LOT, 2), dice);
    var corner = new Vector3d(-hills.reach(), 0, -hills.reach());
    Kind.SCENERY.mark(world, world.addStatic(hills.field(), corner), 0);
    addWalls();
    for (int lot = 0; lot < zones(); lot++) {
      addLot(lot);
    }
  }

  int zones() {
    return lotsAcross * lotsAcross;
  }

  /** Puts a random point of the ground in {@code dest}, and returns that. */
  Vector3d anywhere(Vector3d dest) {
    double reach = reach() - 2;
    return onGround(dice.within(reach), dice.within(reach), dest);
  }

  private double reach() {
    return lotsAcross * LOT / 2;
  }

  private Vector3d onGround(double x, double z, Vector3d dest) {
    return dest.set(x, hills.heightAt(x, z), z);
  }

  private void addWalls() {
    var wall = new Box((float) reach(), 6, 0.5f);
    for (int side = 0; side < 4; side++) {
      double angle = side * Math.PI / 2;
      var position = new Vector3d(0, 0, reach()).rotateY(angle);
      Kind.SCENERY.mark(
          world, world.addStatic(wall, position, new Quaternionf().rotationY((float) angle)), 0);
    }
  }

  private void addLot(int lot) {
    Kind.SCENERY.mark(world, place(HOUSE, lot, 10, 10), lot);
    Kind.SCENERY.mark(world, place(PLATFORM, lot, 25, 9), lot);
    world.setSensor(Kind.ZONE.mark(world, place(ZONE, lot, 21, 24), lot), true);
  }

  /** Adds a shape near a spot of a lot, turned at random. */
  private long place(Shape shape, int lot, double x, double z) {
    int column = lot % lotsAcross;
    int row = lot / lotsAcross;
    Vector3d position =
        onGround(
            column * LOT - reach() + x + dice.within(2),
            row * LOT - reach() + z + dice.within(2),
            new Vector3d());
    return world.addStatic(
        shape, position, new Quaternionf().rotationY((float) dice.within(Math.PI)));
  }
}
