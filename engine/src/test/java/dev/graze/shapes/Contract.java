package dev.graze.shapes;

import dev.graze.Hits;
import dev.graze.Query;
import dev.graze.ShapePair;
import dev.graze.World;
import dev.graze.WorldOptions;
import dev.graze.reference.Figure;
import dev.graze.reference.FigureJudge;
import dev.graze.reference.Finding;
import dev.graze.reference.Vec;
import dev.graze.testing.Draw;
import dev.graze.testing.Placed;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;

/**
 * Asks the engine about two shapes in every way that it can be asked, and collects what is wrong.
 */
final class Contract {
  private final World plain = new World();
  private final World withManifolds = new World(WorldOptions.DEFAULT.withManifolds(true));
  private final Query query = plain.newQuery();
  private final ShapePair pair = new ShapePair();
  private final List<String> faults = new ArrayList<>();
  private String subject = "";
  private int touching;

  List<String> faults() {
    return faults.stream().limit(10).toList();
  }

  /** How many of the pairs that were ticked touched. */
  int touching() {
    return touching;
  }

  /** Names what is checked from now on, for the messages. */
  Contract about(String subject) {
    this.subject = subject;
    return this;
  }

  void checkAll(Draw draw, Placed a, Placed b) {
    var judge = new FigureJudge(a.figure(), b.figure());
    checkTicks(a, b, judge);
    checkPair(a, b, judge);
    checkOverlaps(a, b, judge);
    checkSearches(draw, a, b, judge);
  }

  /** For voxels, whose contacts at a seam are rightly not those of any one box. */
  void checkAllButContacts(Draw draw, Placed a, Placed b) {
    var judge = new FigureJudge(a.figure(), b.figure());
    note("tick", judge.touchFaults(!tick(withManifolds, a, b, true, false).isEmpty()));
    note("swapped tick", judge.touchFaults(!tick(plain, b, a, false, false).isEmpty()));
    set(pair, a, b);
    note("overlaps", judge.touchFaults(pair.overlaps()));
    note("distance", judge.distanceFaults(Finding.of(pair, -pair.distance())));
    checkSearches(draw, a, b, judge);
  }

  private void checkSearches(Draw draw, Placed a, Placed b, FigureJudge judge) {
    checkRigidMotion(draw, a, b, judge);
    double span = a.shape().boundingRadius() + b.shape().boundingRadius();
    Vec back = judge.deepest().normal().plus(draw.inCube(0.8)).times(span * draw.magnitude(0.1, 5));
    checkCast(a, b.movedBy(back), back.times(-draw.between(0.5, 2)));
    Vec radius = draw.inCube(a.shape().boundingRadius());
    Vec from = a.position().plus(draw.oneIn(2) ? radius : a.toWorld(Vec.Y.times(2 * radius.y())));
    checkPoint(a, from);
    Vec aim = a.position().minus(from).plus(draw.inCube(draw.oneIn(3) ? 0 : radius.length() / 2));
    checkRay(a, from, aim.length() > 0 ? aim.times(2) : Vec.X);
  }

  /** Also holds that manifolds and the order of the bodies change nothing that they should not. */
  void checkTicks(Placed a, Placed b, FigureJudge judge) {
    List<Finding> full = tick(withManifolds, a, b, true, false);
    touching += full.isEmpty() ? 0 : 1;
    note("tick", judge.contactFaults(full));
    note("tick", judge.omissions(full));
    List<Finding> bare = tick(plain, a, b, false, false);
    expect(
        "manifolds change no bit",
        bare.equals(full.stream().map(Finding::withoutManifold).toList()));
    note(
        "swapped tick",
        judge.contactFaults(
            tick(plain, b, a, false, false).stream().map(Finding::flipped).toList()));
    List<Finding> sensed = tick(plain, a, b, false, true);
    note("sensor", judge.touchFaults(!sensed.isEmpty()));
    expect(
        "a sensor has one blank contact",
        sensed.size() < 2 && sensed.stream().allMatch(c -> c.normal().length() == 0));
  }

  void checkPair(Placed a, Placed b, FigureJudge judge) {
    for (boolean swapped : new boolean[] {false, true}) {
      set(pair, swapped ? b : a, swapped ? a : b);
      note("overlaps", judge.touchFaults(pair.overlaps()));
      Finding gap = Finding.of(pair, -pair.distance());
      note("distance", judge.distanceFaults(swapped ? gap.flipped() : gap));
      if (pair.penetration()) {
        Finding deepest = Finding.of(pair, pair.depth());
        note("penetration", judge.contactFaults(List.of(swapped ? deepest.flipped() : deepest)));
      } else {
        note("penetration", judge.touchFaults(false));
      }
    }
  }

  private void checkOverlaps(Placed a, Placed b, FigureJudge judge) {
    long body = add(plain, a);
    var at = b.position().toJoml();
    note("overlap query", judge.touchFaults(!query.overlap(b.shape(), at, b.rotation()).isEmpty()));
    note(
        "contacts query",
        judge.contactFaults(Finding.readAll(query.contacts(b.shape(), at, b.rotation()))));
    plain.remove(body);
  }

  /** Half turns about an axis are exact, so the moved pair is the same pair. */
  private void checkRigidMotion(Draw draw, Placed a, Placed b, FigureJudge judge) {
    double before = signedDistance(a, b);
    var turn = draw.oneOf(List.of(new Quaternionf(1, 0, 0, 0), new Quaternionf(0, 0, 1, 0)));
    var motion = new Placed(a.shape(), draw.inCube(1e6 * judge.tolerance()), turn);
    double after = signedDistance(motion.carry(a), motion.carry(b));
    expect(
        "a rigid motion turns " + before + " into " + after,
        Math.abs(before - after) <= 2 * judge.tolerance());
  }

  private double signedDistance(Placed a, Placed b) {
    set(pair, a, b);
    return a.figure().isConvex() && b.figure().isConvex() && pair.penetration()
        ? -pair.depth()
        : pair.distance();
  }

  /** Moves b by a vector, as a pair and as a query. */
  void checkCast(Placed a, Placed b, Vec motion) {
    var judge = new FigureJudge(a.figure(), b.figure());
    set(pair, b, a);
    double distance = pair.distance();
    if (pair.cast(motion.toJoml())) {
      note("cast", judge.castFaults(motion, pair.fraction(), Finding.of(pair, 0).flipped()));
      expect(
          "a cast goes at least the distance",
          pair.fraction() * motion.length() >= distance - judge.tolerance());
    } else {
      note("cast", judge.castFaults(motion, 1, null));
    }
    long body = add(plain, a);
    Hits hits = query.cast(b.shape(), b.position().toJoml(), b.rotation(), motion.toJoml());
    note("cast query", castFaults(judge, motion, hits));
    plain.remove(body);
  }

  /** Casts a ray whose range is the length of its path. */
  void checkRay(Placed a, Vec origin, Vec path) {
    long body = add(plain, a);
    var judge = new FigureJudge(a.figure(), Figure.point(origin));
    boolean any = query.rayAny(origin.toJoml(), path.toJoml(), path.length());
    List<Finding> all =
        Finding.readAll(query.rayAll(origin.toJoml(), path.toJoml(), path.length()));
    Hits closest = query.rayClosest(origin.toJoml(), path.toJoml(), path.length());
    note("ray", castFaults(judge, path, closest));
    expect(
        "the three rays agree", any != closest.isEmpty() && all.equals(Finding.readAll(closest)));
    plain.remove(body);
  }

  void checkPoint(Placed a, Vec point) {
    long body = add(plain, a);
    var judge = new FigureJudge(a.figure(), Figure.point(point));
    note("point query", judge.touchFaults(!query.overlap(point.toJoml()).isEmpty()));
    Hits nearest = query.nearest(point.toJoml(), Double.POSITIVE_INFINITY);
    note(
        "nearest",
        judge.distanceFaults(Finding.readAll(nearest).getFirst().across(nearest.distance(0))));
    plain.remove(body);
  }

  private static List<String> castFaults(FigureJudge judge, Vec motion, Hits hits) {
    return hits.isEmpty()
        ? judge.castFaults(motion, 1, null)
        : judge.castFaults(motion, hits.fraction(0), Finding.readAll(hits).getFirst());
  }

  /** The contacts of a with b, with manifolds. */
  List<Finding> contacts(Placed a, Placed b) {
    return tick(withManifolds, a, b, true, false);
  }

  /** The contacts of a with b in a world that is otherwise empty, and is left so. */
  static List<Finding> tick(World world, Placed a, Placed b, boolean manifolds, boolean sensor) {
    long first = add(world, a);
    long second = add(world, b);
    world.setSensor(second, sensor);
    List<Finding> found = Finding.readAll(world.detect(), manifolds);
    world.remove(first);
    world.remove(second);
    return first < second ? found : found.stream().map(Finding::flipped).toList();
  }

  static long add(World world, Placed placed) {
    return world.add(placed.shape(), placed.position().toJoml(), placed.rotation());
  }

  static void set(ShapePair pair, Placed a, Placed b) {
    pair.setA(a.shape(), a.position().toJoml(), a.rotation())
        .setB(b.shape(), b.position().toJoml(), b.rotation());
  }

  private void expect(String what, boolean holds) {
    note("expected", holds ? List.of() : List.of(what));
  }

  private void note(String call, List<String> found) {
    found.forEach(fault -> faults.add(subject + "; " + call + ": " + fault + "\n"));
  }
}
