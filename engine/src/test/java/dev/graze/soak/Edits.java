package dev.graze.soak;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.graze.Filter;
import dev.graze.World;
import dev.graze.reference.Pair;
import dev.graze.reference.Vec;
import dev.graze.shape.HeightField;
import dev.graze.shape.Shape;
import dev.graze.shape.Voxels;
import dev.graze.testing.Blocks;
import dev.graze.testing.Draw;
import dev.graze.testing.Placed;
import dev.graze.testing.PoseArrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3i;

/** Calls that change the world. Each is made on the ledger too, without asking the world. */
record Edits(World world, Ledger ledger, Season season, Stock stock, Draw draw) {
  void addOrRemove() {
    if (ledger.bodies.size() + draw.below(8) > season.bodies() + 4) {
      Entry body = ledger.any(draw);
      world.remove(body.handle);
      ledger.remove(body);
    } else {
      add();
    }
  }

  Entry add() {
    Placed placed = draw.place(stock.any(), season.spot(draw));
    long handle = world.add(placed.shape(), placed.position().toJoml(), placed.rotation());
    var body = new Entry(handle, placed);
    assertTrue(ledger.add(body), "a new handle");
    return body;
  }

  void move() {
    Entry body = ledger.any(draw);
    if (!season.holds(body.placed.position()) || draw.oneIn(20)) {
      body.start = season.spot(draw);
      body.placed = body.placed.at(body.start);
      world.teleport(body.handle, body.start.toJoml());
    } else if (draw.oneIn(4)) {
      body.placed = body.placed.turnedTo(draw.oneIn(4) ? draw.quarterTurns() : draw.rotation());
      world.setRotation(body.handle, body.placed.rotation());
    } else {
      body.placed = body.placed.movedBy(draw.inCube(body.isFast ? 2 : 0.2));
      world.setPose(body.handle, body.placed.position().toJoml(), body.placed.rotation());
    }
  }

  /** One bulk call, in which some bodies get the pose that they have. */
  void moveMany() {
    int odds = draw.oneOf(List.of(1, 2, 10));
    List<Entry> bodies = ledger.bodies.stream().filter(_ -> draw.oneIn(odds)).toList();
    boolean turn = draw.oneIn(2);
    for (Entry body : bodies) {
      if (!draw.oneIn(4)) {
        Placed moved = body.placed.movedBy(draw.inCube(0.2));
        body.placed = turn ? moved.turnedTo(draw.rotation()) : moved;
      }
    }
    long[] handles = bodies.stream().mapToLong(body -> body.handle).toArray();
    List<Placed> poses = bodies.stream().map(body -> body.placed).toList();
    if (turn) {
      world.setPoses(
          handles, PoseArrays.positions(poses), PoseArrays.rotations(poses), handles.length);
    } else {
      world.setPositions(handles, PoseArrays.positions(poses), handles.length);
    }
  }

  void changeSetting() {
    Entry body = ledger.any(draw);
    switch (draw.below(6)) {
      case 0 -> {
        body.isStatic = draw.oneIn(5);
        world.setStatic(body.handle, body.isStatic);
      }
      case 1 -> {
        body.isSensor = draw.oneIn(6);
        world.setSensor(body.handle, body.isSensor);
      }
      case 2 -> {
        body.isFast = season.hasFastBodies() && draw.oneIn(5);
        world.setFast(body.handle, body.isFast);
      }
      case 3 -> {
        body.filter = draw.oneIn(3) ? anyFilter(draw) : Filter.DEFAULT;
        world.setFilter(body.handle, body.filter);
      }
      case 4 -> {
        body.userData = draw.below(1 << 30) * 0x1_0000_0001L;
        world.setUserData(body.handle, body.userData);
      }
      default -> toggleExclusion(body);
    }
  }

  static Filter anyFilter(Draw draw) {
    List<Long> bits = List.of(1L, 1L << 40, 1L | 1L << 63, -1L);
    return new Filter(draw.oneOf(bits), draw.oneOf(bits));
  }

  /** Prefers a pair that touches, which has a contact to lose. */
  private void toggleExclusion(Entry body) {
    var contacts = world.contacts();
    int at = draw.below(contacts.size() + 1);
    Pair pair =
        at < contacts.size() && draw.oneIn(2)
            ? new Pair(contacts.a(at), contacts.b(at))
            : ledger.excluded.stream()
                .min(Pair::compareTo)
                .orElse(Pair.sorted(body.handle, ledger.any(draw).handle));
    if (pair.a() != pair.b() && ledger.get(pair.a()) != null && ledger.get(pair.b()) != null) {
      world.setExcluded(
          pair.b(), pair.a(), ledger.excluded.add(pair) || !ledger.excluded.remove(pair));
    }
  }

  /** Edits a height field or voxels, or gives the body another shape. */
  void changeShape() {
    Entry body = ledger.any(draw);
    Shape shape;
    if (body.placed.shape() instanceof HeightField field && !draw.oneIn(8)) {
      shape = edited(body.handle, field);
    } else if (body.placed.shape() instanceof Voxels voxels && !draw.oneIn(8)) {
      shape = edited(body.handle, voxels);
    } else {
      shape = stock.any();
      world.setShape(body.handle, shape);
    }
    body.placed = body.placed.withShape(shape);
  }

  /** The first cell is never a hole, since the reference needs a piece to judge. */
  private Shape edited(long body, HeightField field) {
    int columns = field.columns();
    float[] heights = new float[columns * field.rows()];
    for (int i = 0; i < heights.length; i++) {
      heights[i] = field.height(i % columns, i / columns);
    }
    BitSet holes = field.holes();
    int cell = draw.below((columns - 1) * (field.rows() - 1));
    if (cell > 0 && draw.oneIn(2)) {
      holes.flip(cell);
      world.setHole(body, cell % (columns - 1), cell / (columns - 1), holes.get(cell));
    } else {
      int at = draw.below(heights.length);
      float height = (float) draw.between(-0.5, 0.5);
      heights[at] = keepsRange(heights, at, height) ? height : heights[at];
      world.setHeight(body, at % columns, at / columns, heights[at]);
    }
    return new HeightField(heights, columns, field.cellWidth(), field.cellDepth()).withHoles(holes);
  }

  /**
   * A field's bounds never shrink, and their centre decides on which side it leaves another
   * surface. So a new field is its twin only while its lowest and highest samples stay as far out.
   */
  private static boolean keepsRange(float[] heights, int at, float height) {
    var after =
        IntStream.range(0, heights.length)
            .mapToDouble(i -> i == at ? height : heights[i])
            .summaryStatistics();
    return after.getMin() <= heights[at] && heights[at] <= after.getMax();
  }

  /** The block at zero stays, since the reference needs a piece to judge. */
  private Shape edited(long body, Voxels voxels) {
    if (voxels.storage() != null) {
      world.blocksChanged(body, Stock.LOW, Stock.HIGH);
      return voxels;
    }
    var cell = new Vector3i(-1, -draw.below(2), -draw.below(2));
    int block = draw.oneIn(3) ? 0 : draw.below(Blocks.PALETTE.size());
    world.setBlock(body, cell.x, cell.y, cell.z, block);
    var max = new Vector3d();
    voxels.localBounds(new Vector3d(), max);
    Vec past = Vec.of(max.div(voxels.blockSize()).round());
    return Voxels.copyOf(
        voxels.blockSize(),
        voxels.palette(),
        (x, y, z) -> cell.equals(x, y, z) ? block : voxels.block(x, y, z),
        Stock.LOW,
        new Vector3i((int) past.x() - 1, (int) past.y() - 1, (int) past.z() - 1));
  }
}
