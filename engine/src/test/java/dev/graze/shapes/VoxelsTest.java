package dev.graze.shapes;

import static dev.graze.testing.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.graze.Hits;
import dev.graze.Query;
import dev.graze.Snapshot;
import dev.graze.World;
import dev.graze.reference.Finding;
import dev.graze.reference.Hit;
import dev.graze.reference.Solid;
import dev.graze.reference.Vec;
import dev.graze.shape.Block;
import dev.graze.shape.BlockSource;
import dev.graze.shape.Box;
import dev.graze.shape.Compound;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import dev.graze.shape.Voxels;
import dev.graze.testing.AnyWidth;
import dev.graze.testing.Blocks;
import dev.graze.testing.Draw;
import dev.graze.testing.Effort;
import dev.graze.testing.Placed;
import dev.graze.testing.QueryKind;
import dev.graze.testing.Question;
import dev.graze.testing.ShapeKind;
import dev.graze.testing.Surfaces;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3i;
import org.junit.jupiter.api.Test;

/** Voxels against the reference, which takes them as a plain list of boxes. */
@AnyWidth
class VoxelsTest {
  private final Contract contract = new Contract();
  private final World world = new World();
  private final Query query = world.newQuery();

  @Test
  void everyKindOfShapeMeetsThemRightly() {
    for (int round = 0; round < Effort.rounds(60); round++) {
      Draw draw = new Draw(round);
      Vec site = draw.oneIn(4) ? new Vec(3e7, -3e7, 3e7) : Vec.ZERO;
      Placed voxels = draw.place(Blocks.clump(draw, (float) draw.between(0.3, 1)), site);
      Shape shape =
          round % 10 == 9 ? Blocks.clump(draw, 0.3f) : ShapeKind.ALL.get(round % 10).draw(draw, 1);
      Placed other = draw.place(shape, site.plus(draw.inCube(1.5)));
      contract.about("round " + round).checkAllButContacts(draw, voxels, other);
    }
    assertThat(contract.faults()).isEmpty();
  }

  @Test
  void raysAndCastsLeapOverAirWithoutMissingABlock() {
    for (int round = 0; round < Effort.rounds(8); round++) {
      Draw draw = new Draw(round);
      long body = world.add(new Voxels(1, Blocks.PALETTE), new Vector3d());
      List<Compound.Child> boxes = new ArrayList<>();
      for (int i = 0; i < 200; i++) {
        Vector3d at = draw.inCube(draw.magnitude(3, 3000)).toJoml().floor();
        world.setBlock(body, (int) at.x, (int) at.y, (int) at.z, Blocks.FULL);
        boxes.add(new Compound.Child(new Box(0.5f, 0.5f, 0.5f), at.add(0.5, 0.5, 0.5)));
      }
      var plain = new World();
      plain.add(new Compound(boxes), new Vector3d());
      Query reference = plain.newQuery();
      for (int i = 0; i < 500; i++) {
        Vec target = Vec.of(draw.oneOf(boxes).position()).plus(draw.inCube(1));
        Vec way =
            draw.oneIn(4)
                ? draw.oneOf(List.of(Vec.X, Vec.Y.times(-1), Vec.Z.minus(Vec.X)))
                : draw.direction();
        Vec path = way.times(draw.magnitude(1, 5000));
        Vector3d from = target.minus(path.times(0.8)).toJoml();
        Shape shape = draw.oneIn(2) ? new Sphere(0) : draw.shape(draw.magnitude(0.1, 20));
        assertSameDistance(
            query.cast(shape, from, path.toJoml()), reference.cast(shape, from, path.toJoml()));
        assertSameDistance(
            query.nearest(from, Double.POSITIVE_INFINITY),
            reference.nearest(from, Double.POSITIVE_INFINITY));
      }
      world.remove(body);
    }
  }

  private static void assertSameDistance(Hits found, Hits expected) {
    assertThat(found.size()).isEqualTo(expected.size());
    if (!found.isEmpty()) {
      assertThat(found.distance(0)).isCloseTo(expected.distance(0), within(2e-3));
    }
  }

  @Test
  void aFloorAndAWallGiveTheContactsOfTwoPlainBoxes() {
    // The floor's top is flush, though some of it is slabs.
    BlockSource room =
        (x, y, z) ->
            x >= 3 || y < -1
                ? Blocks.FULL
                : y >= 0 ? 0 : ((x ^ z) & 1) == 0 ? Blocks.FULL : Blocks.TOP_SLAB;
    world.add(Blocks.of(8, room), new Vector3d());
    var plain = new World();
    plain.add(new Box(20, 5, 20), new Vector3d(0, -5, 0));
    plain.add(new Box(5, 20, 20), new Vector3d(8, 0, 0));
    Query reference = plain.newQuery();
    int corners = 0;
    for (int round = 0; round < Effort.rounds(1500); round++) {
      Draw draw = new Draw(round);
      Placed body = draw.place(draw.oneOf(ShapeKind.CONVEX).draw(draw, 1), Vec.ZERO);
      Solid solid = body.figure().pieces().getFirst().solid();
      double x =
          draw.oneIn(2) ? draw.between(-3, 1) : 3 - solid.reach(Vec.X) + draw.magnitude(1e-3, 0.3);
      double y = solid.reach(Vec.Y.times(-1)) - draw.magnitude(1e-3, 0.3);
      var at = new Vector3d(x, y, draw.oneIn(3) ? draw.below(3) : draw.between(-3, 3));
      List<Hit> expected = Hit.readAll(reference.contacts(body.shape(), at, body.rotation()));
      List<Hit> found = Hit.readAll(query.contacts(body.shape(), at, body.rotation()));
      corners += found.size() - 1;
      for (Hit hit : found) {
        assertThat(expected)
            .as("round %s has %s", round, found)
            .anyMatch(
                plane ->
                    plane.normal().dot(hit.normal()) > 0.9999
                        && Math.abs(plane.depth() - hit.depth()) < 1e-3);
      }
      assertThat(found.size()).as("round %s", round).isBetween(1, expected.size());
    }
    assertThat(corners).isGreaterThan(500);
  }

  @Test
  void aSunkenBodyLeavesByTheTopAndABuriedOneStillTouches() {
    world.add(Blocks.of(8, (_, y, _) -> y < 0 ? Blocks.FULL : 0), new Vector3d());
    Hits sunken = query.contacts(new Sphere(0.1f), new Vector3d(0.95, -0.7, 0.02));
    assertThat(Hit.readAll(sunken)).singleElement().extracting(Hit::normal).isEqualTo(Vec.Y);
    assertThat(sunken.depth(0)).isCloseTo(0.8, within(1e-6));
    assertThat(query.contacts(new Sphere(1), new Vector3d(0, -4, 0)).size()).isOne();
  }

  @Test
  void aRayIntoASeamGetsTheSurfacesNormalAndTheBlock() {
    world.add(Blocks.of(8, (_, y, _) -> y < 0 ? Blocks.TOP_SLAB : 0), new Vector3d());
    for (int x = -2; x <= 2; x++) {
      for (int z = -2; z <= 2; z++) {
        Hits hits = query.rayClosest(new Vector3d(x, 1, z), new Vector3d(-x, -1, -z), 10);
        assertThat(Hit.readAll(hits).getFirst().normal()).isEqualTo(Vec.Y);
        assertThat(hits.part(0)).isEqualTo(Blocks.TOP_SLAB);
      }
    }
  }

  @Test
  void aHitOnAFaceOrAnEdgeNamesItsBlock() {
    long body = world.add(new Voxels(0.5f, Blocks.PALETTE), new Vector3d());
    world.setBlock(body, -3, 2, 7, Blocks.STAIRS);
    world.setBlock(body, -3, 4, 7, Blocks.FULL);
    Draw draw = new Draw(1);
    var cell = new Vector3i();
    for (int i = 0; i < 200; i++) {
      Vector3d position = draw.inCube(3e7).toJoml();
      Vec axis = draw.inCube(3);
      var rotation = new Quaternionf((float) axis.x(), (float) axis.y(), (float) axis.z(), 1);
      world.setPose(body, position, rotation);
      Vector3d from = new Vec(-1.25, 0.9, 3.75).plus(draw.inBox(3, 0.5, 3)).toJoml();
      new Quaterniond(rotation).normalize().transform(from).add(position);
      assertThat(world.findBlock(body, query.nearest(from, 99).point(0, from), cell)).isTrue();
      assertThat(cell).isEqualTo(new Vector3i(-3, 2, 7));
    }
    assertThat(world.findBlock(body, new Vector3d(1e12, 0, 0), cell)).isFalse();
  }

  @Test
  void editsReadBackAndLeaveOtherUsersAlone() {
    Voxels shared = Blocks.of(3, (_, _, _) -> Blocks.FULL);
    long body = world.add(shared, new Vector3d());
    Map<Vector3i, Integer> model = new HashMap<>();
    Draw draw = new Draw(1);
    for (int i = 0; i < 20_000; i++) {
      Vector3d at = draw.inCube(draw.oneIn(50) ? 9e7 : 5).toJoml();
      var cell = new Vector3i((int) at.x, (int) at.y, (int) at.z);
      // Long runs of one block make whole cells merge and split.
      model.put(cell, i / 4000 % 3);
      world.setBlock(body, cell.x, cell.y, cell.z, model.get(cell));
    }
    var edited = (Voxels) world.shape(body);
    model.forEach(
        (cell, block) -> assertThat(edited.block(cell.x, cell.y, cell.z)).isEqualTo(block));
    assertThat(shared.block(0, 0, 0)).isEqualTo(Blocks.FULL);
    assertThat(shared.block(4, 0, 0)).isZero();
    Map<Vector3i, Integer> visited = new HashMap<>();
    edited.forEachBlock((x, y, z, block) -> visited.put(new Vector3i(x, y, z), block));
    model.values().removeIf(block -> block == 0);
    assertThat(visited).isEqualTo(model);
  }

  @Test
  void aBlockFarOutIsAsExactAndAnEditWakesWhatRestsOnIt() {
    long ground = world.addStatic(new Voxels(1, Blocks.PALETTE), new Vector3d());
    world.setBlock(ground, 0, 0, 0, Blocks.FULL);
    world.setBlock(ground, 30_000_000, 0, -30_000_000, Blocks.SLAB);
    world.add(new Sphere(0.25f), new Vector3d(30_000_000.5, 0.749, -29_999_999.5));
    assertThat(world.detect().depth(0)).isCloseTo(0.001f, within(1e-7f));
    assertThat(world.detect().size()).isOne();
    world.setBlock(ground, 30_000_000, 0, -30_000_000, 0);
    assertThat(world.detect().size()).isZero();
    assertThat(world.ended().size()).isOne();
  }

  @Test
  void aGamesOwnStorageGivesTheSameAnswersAndReportsItsChanges() {
    BlockSource blocks = Blocks.scattered(1, 12);
    boolean[] cleared = {false};
    var storage = new Voxels.Storage("map", (x, y, z) -> cleared[0] ? 0 : blocks.block(x, y, z));
    long body =
        world.addStatic(
            Voxels.backedBy(1, Blocks.PALETTE, storage, new Vector3i(-2), new Vector3i(2)),
            new Vector3d());
    world.blocksChanged(body, new Vector3i(-6), new Vector3i(6));
    var copied = new World();
    copied.addStatic(Blocks.of(6, blocks), new Vector3d());
    Query reference = copied.newQuery();
    Draw draw = new Draw(1);
    for (int i = 0; i < 500; i++) {
      Question question = draw.oneOf(QueryKind.ALL).about(draw, draw.inCube(6));
      assertThat(question.ask(query)).isEqualTo(question.ask(reference));
    }
    world.add(new Sphere(4), new Vector3d());
    assertThat(world.detect().size()).isPositive();
    cleared[0] = true;
    world.blocksChanged(body, new Vector3i(-6), new Vector3i(6));
    assertThat(world.detect().size()).isZero();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> world.setBlock(body, 0, 0, 0, 1))
        .withMessageContaining("blocksChanged");
  }

  @Test
  void anEditCostsOnlyTheBodiesNearItAndLeavesNoContactStale() {
    Draw draw = new Draw(1);
    Quaternionf turn = draw.rotation();
    long blocks =
        world.addStatic(Blocks.of(20, (_, y, _) -> y < 0 ? Blocks.FULL : 0), new Vector3d(), turn);
    long field =
        world.addStatic(Surfaces.level(40, 80), turn.transform(new Vector3d(-20, 0.2, -20)), turn);
    world.setHeight(field, 0, 0, 1);
    for (int i = 0; i < 800; i++) {
      Shape shape = draw.oneOf(ShapeKind.CONVEX).draw(draw, i % 100 == 0 ? 2.5 : 0.5);
      world.addStatic(shape, turn.transform(draw.inBox(19, 0.3, 19).toJoml()));
    }
    world.setStatic(blocks, false);
    world.setStatic(field, false);
    world.setExcluded(blocks, field, true);
    world.detect();
    for (int round = 0; round < 150; round++) {
      switch (draw.below(3)) {
        case 0 ->
            world.setBlock(
                blocks, draw.below(38) - 19, -draw.below(2), draw.below(38) - 19, draw.below(4));
        case 1 -> world.setHole(field, draw.below(80), draw.below(80), true);
        default ->
            world.setHeight(field, draw.below(80), draw.below(80), (float) draw.between(0, 1));
      }
      world.detect();
      assertThat(world.stats().changedBodies()).isLessThan(150);
    }
    var afresh = new World();
    afresh.restore(world.save(new Snapshot()));
    assertThat(Finding.readAll(world.contacts(), false))
        .isEqualTo(Finding.readAll(afresh.detect(), false));
  }

  @Test
  void badInputIsNamed() {
    long body = world.add(new Voxels(1, Blocks.PALETTE), new Vector3d());
    long ball = world.add(new Sphere(1), new Vector3d());
    assertRefused("block", () -> world.setBlock(body, 0, 0, 0, 6));
    assertRefused("y", () -> world.setBlock(body, 0, Voxels.MAX_COORDINATE + 1, 0, 1));
    assertRefused("body", () -> world.setBlock(ball, 0, 0, 0, 1));
    assertRefused("body", () -> world.blocksChanged(body, new Vector3i(), new Vector3i()));
    assertRefused("palette", () -> new Voxels(1, List.of(Block.FULL)));
    assertRefused("blockSize", () -> new Voxels(Float.NaN, Blocks.PALETTE));
    assertRefused("max", () -> Block.box(new Vector3f(0.5f), new Vector3f(0.4f)));
    assertRefused("blockCount", () -> Blocks.of(1_000_000, (_, _, _) -> 0));
    assertThatIllegalStateException()
        .isThrownBy(() -> Blocks.of(1, (_, _, _) -> 9))
        .withMessageContaining("gives 9");
    assertThat(world.detect().size()).isZero();
    assertThat(query.nearest(new Vector3d(), Double.POSITIVE_INFINITY, 2).size()).isOne();
  }
}
