package dev.graze.programs;

import dev.graze.Filter;
import dev.graze.Hits;
import dev.graze.Query;
import dev.graze.World;
import dev.graze.shape.Box;
import dev.graze.shape.Sphere;
import java.util.List;
import org.joml.Vector3d;

/** A rifle stops at the first body, a railgun goes through players, and walls block the view. */
public final class Hitscan {
  private static final long WALLS = 1;
  private static final long PLAYERS = 2;
  private static final Filter PLAYER = new Filter(PLAYERS, WALLS | PLAYERS);
  private static final Filter ONLY_WALLS = new Filter(PLAYERS, WALLS);
  private static final double RANGE = 200;

  /** A body's user data is its place in this list. */
  private static final List<String> NAMES = List.of("wall", "red", "green", "blue", "gold");

  private final World world = new World();

  /** One for each thread, kept for good: it owns the buffers. */
  private final Query query = world.newQuery();

  void main() {
    world.addStatic(new Box(0.5f, 5, 5), new Vector3d(25, 0, 0));
    long red = addPlayer("red", 0);
    long green = addPlayer("green", 10);
    addPlayer("blue", 20);
    long gold = addPlayer("gold", 30);
    Vector3d aim = new Vector3d(1, 0, 0);

    fireRifle(red, aim);
    fireRailgun(red, aim);
    IO.println("red sees gold: " + canSee(red, gold));

    // A query sees a move at once, with no tick in between.
    world.setPosition(green, new Vector3d(10, 0, 3));
    fireRifle(red, aim);
    IO.println("red sees green: " + canSee(red, green));
  }

  private long addPlayer(String name, double x) {
    long body = world.add(new Sphere(0.5f), new Vector3d(x, 0, 0));
    world.setFilter(body, PLAYER);
    world.setUserData(body, NAMES.indexOf(name));
    return body;
  }

  private void fireRifle(long shooter, Vector3d aim) {
    // The ray starts inside the shooter, and would hit it at distance 0.
    Hits hits = query.reset().ignore(shooter).rayClosest(positionOf(shooter), aim, RANGE);
    if (!hits.isEmpty()) {
      report("rifle", hits, 0);
    }
  }

  private void fireRailgun(long shooter, Vector3d aim) {
    Hits hits = query.reset().ignore(shooter).rayAll(positionOf(shooter), aim, RANGE);
    for (int i = 0; i < hits.size() && !world.isStatic(hits.body(i)); i++) {
      report("railgun", hits, i);
    }
  }

  private boolean canSee(long viewer, long target) {
    Vector3d eye = positionOf(viewer);
    Vector3d line = positionOf(target).sub(eye);
    double distance = line.length();
    return distance == 0 || !query.reset().filter(ONLY_WALLS).rayAny(eye, line, distance);
  }

  private Vector3d positionOf(long body) {
    return world.position(body, new Vector3d());
  }

  private static void report(String weapon, Hits hits, int i) {
    IO.println(weapon + " hits " + NAMES.get((int) hits.userData(i)) + " at " + hits.distance(i));
  }
}
