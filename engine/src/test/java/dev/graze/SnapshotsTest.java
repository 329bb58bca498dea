package dev.graze;

import static dev.graze.testing.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.graze.reference.Contact;
import dev.graze.shape.BlockSource;
import dev.graze.shape.Compound;
import dev.graze.shape.Mesh;
import dev.graze.shape.Sphere;
import dev.graze.shape.Voxels;
import dev.graze.testing.AnyWidth;
import dev.graze.testing.Blocks;
import dev.graze.testing.Draw;
import dev.graze.testing.Effort;
import dev.graze.testing.QueryKind;
import dev.graze.testing.Question;
import dev.graze.testing.Surfaces;
import dev.graze.testing.Turmoil;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32C;
import org.joml.Vector3d;
import org.joml.Vector3i;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Saving and restoring, in memory and through a stream. */
@AnyWidth
class SnapshotsTest {
  private static final WorldOptions OPTIONS =
      WorldOptions.DEFAULT.withManifolds(true).withFastBodies(true).withHistory(3);

  private final World world = new World(OPTIONS);

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4})
  void aRestoredWorldGoesOnExactlyAsTheOriginalDid(long seed) throws IOException {
    Draw draw = new Draw(seed);
    Turmoil.fill(world, draw, 120);
    var snapshot = new Snapshot();
    for (int round = 0; round < Effort.rounds(4); round++) {
      var _ = play(world, draw.below(1000), 3);
      if (draw.oneIn(2)) {
        Turmoil.stir(world, draw);
      }
      world.save(snapshot);
      int future = draw.below(1000);
      List<Object> expected = play(world, future, 6);

      byte[] bytes = bytes(snapshot);
      var other = new World(OPTIONS.withThreads(2));
      other.restore(read(bytes));

      assertThat(play(other, future, 6)).isEqualTo(expected);
      other.restore(snapshot);
      assertThat(play(other, future, 6)).isEqualTo(expected);
      other.close();
      world.restore(snapshot);
      assertThat(play(world, future, 6)).isEqualTo(expected);
    }
  }

  /** Returns all that a world shows now, and after each of some ticks. */
  private static List<Object> play(World world, long seed, int ticks) {
    Draw draw = new Draw(seed);
    Query query = world.newQuery();
    List<Object> seen = new ArrayList<>(shown(world));
    for (int tick = 0; tick < ticks; tick++) {
      if (!draw.oneIn(4)) {
        Turmoil.stir(world, draw);
      }
      world.detect();
      seen.addAll(shown(world));
      for (QueryKind kind : QueryKind.ALL) {
        Question question = kind.about(draw, draw.inCube(Turmoil.REACH));
        seen.add(question.ask(query.atPresent()));
        seen.add(question.ask(query.at((double) (world.tickCount() - Math.min(tick, 2)))));
      }
    }
    return seen;
  }

  private static List<Object> shown(World world) {
    List<Object> shown = new ArrayList<>(Contact.readAll(world.contacts(), true));
    shown.add(world.tickCount());
    for (BodyPairs pairs : List.of(world.contacts(), world.begun(), world.ended())) {
      for (int i = 0; i < pairs.size(); i++) {
        shown.add(List.of(pairs.a(i), pairs.b(i), pairs.userDataA(i), pairs.userDataB(i)));
      }
    }
    for (int i = 0; i < world.contacts().size(); i++) {
      shown.add(List.of(world.contacts().timeOfImpact(i), world.contacts().partA(i)));
    }
    return shown;
  }

  @Test
  void handlesIssuedSinceAreVoid() {
    long old = world.add(new Sphere(1), new Vector3d());
    Snapshot snapshot = world.save(new Snapshot());
    world.remove(old);
    long young = world.add(new Sphere(1), new Vector3d());
    long younger = world.add(new Sphere(1), new Vector3d());
    world.detect();
    world.restore(snapshot);
    assertThat(world.bodies()).containsExactly(old);
    assertRefused("body", () -> world.remove(young));
    assertRefused("body", () -> world.remove(younger));
    assertThat(world.detect().size()).isZero();
    assertThat(world.ended().size()).isZero();
  }

  @Test
  void aSharedShapeIsStoredOnceAndIsSharedAgain() throws IOException {
    Mesh mesh = Surfaces.blob(new Draw(1), 500);
    world.add(mesh, new Vector3d());
    int once = bytes(world.save(new Snapshot())).length;
    long twin = world.add(mesh, new Vector3d());
    world.add(
        new Compound(List.of(new Compound.Child(mesh.scaled(2, 2, 2), new Vector3d()))),
        new Vector3d());
    byte[] bytes = bytes(world.save(new Snapshot()));
    assertThat(bytes.length).isLessThan(once + 300);
    world.restore(read(bytes));
    assertThat(world.shape(twin)).isSameAs(world.shape(world.bodies()[0]));
  }

  @Test
  void backedVoxelsAskForTheirStorage() throws IOException {
    var storage = new Voxels.Storage("Überwelt", (_, _, _) -> Blocks.FULL);
    long body =
        world.add(
            Voxels.backedBy(1, Blocks.PALETTE, storage, new Vector3i(), new Vector3i(3)),
            new Vector3d());
    byte[] bytes = bytes(world.save(new Snapshot()));
    assertThatThrownBy(() -> read(bytes))
        .isInstanceOf(BadSnapshotException.class)
        .hasMessageContaining("Überwelt");
    Map<String, BlockSource> sources = Map.of("Überwelt", (_, _, _) -> Blocks.SLAB);
    world.restore(Snapshot.readFrom(new ByteArrayInputStream(bytes), sources::get));
    assertThat(((Voxels) world.shape(body)).block(3, 3, 3)).isEqualTo(Blocks.SLAB);
  }

  @Test
  void aStreamIsReadToTheSnapshotsEndAndNoFurther() throws IOException {
    Turmoil.fill(world, new Draw(1), 600);
    var out = new ByteArrayOutputStream();
    world.save(new Snapshot()).writeTo(out);
    new Snapshot().writeTo(out);
    out.write(42);
    var in = new ByteArrayInputStream(out.toByteArray());
    world.restore(Snapshot.readFrom(in));
    assertThat(world.size()).isEqualTo(602);
    world.restore(Snapshot.readFrom(in));
    assertThat(world.size()).isZero();
    assertThat(in.read()).isEqualTo(42);
  }

  @Test
  void anyCutOrChangedByteGivesTheDocumentedError() throws IOException {
    byte[] whole = fixture();
    Draw draw = new Draw(1);
    for (int round = 0; round < Effort.rounds(1500); round++) {
      int at =
          round < 40 ? round : round < 80 ? whole.length - 80 + round : draw.below(whole.length);
      byte[] changed = whole.clone();
      changed[at] ^= (byte) (1 + draw.below(255));
      assertThatThrownBy(() -> read(changed)).isInstanceOf(BadSnapshotException.class);
      assertThatThrownBy(() -> read(Arrays.copyOf(whole, at)))
          .isInstanceOf(BadSnapshotException.class)
          .hasMessageContaining("cut short");
    }
    whole[11] = 2;
    assertThatThrownBy(() -> read(whole)).hasMessageContaining("version 2");
  }

  /** A faulty writer would give wrong contents under right checksums, false lengths among them. */
  @Test
  void wrongContentsGiveTheErrorOrAWorldThatWorks() throws IOException {
    Draw draw = new Draw(1);
    int refused = 0;
    for (int round = 0; round < Effort.rounds(1500); round++) {
      ByteBuffer bytes = ByteBuffer.wrap(fixture());
      int length = bytes.getInt(12);
      int value =
          draw.oneOf(List.of(0, 1, -1, 1 << 25, Integer.MAX_VALUE - 1, draw.below(1 << 30)));
      bytes.putInt(16 + draw.below(length - 3), value);
      var checksum = new CRC32C();
      checksum.update(bytes.array(), 12, 4 + length);
      bytes.putInt(16 + length, (int) checksum.getValue());
      checksum.update(bytes.array(), 20 + length, 4);
      bytes.putInt(24 + length, (int) checksum.getValue());
      try {
        world.restore(read(bytes.array()));
        var _ = shown(world);
        world.detect();
      } catch (BadSnapshotException expected) {
        refused++;
      }
    }
    assertThat(refused).isBetween(100, Effort.rounds(1400));
  }

  @Test
  void theVersionOneFileOpensWhole() throws IOException {
    world.restore(read(fixture()));
    var expected = new World(OPTIONS);
    VersionOne.build(expected);
    assertThat(world.bodies()).isEqualTo(expected.bodies());
    assertThat(VersionOne.describe(world)).isEqualTo(VersionOne.describe(expected));
    assertThat(world.contacts().size()).isGreaterThan(5);
    world.detect();
    expected.detect();
    assertThat(shown(world)).isEqualTo(shown(expected));
  }

  private static byte[] fixture() throws IOException {
    try (InputStream in = SnapshotsTest.class.getResourceAsStream("version-1.snapshot")) {
      return in.readAllBytes();
    }
  }

  private static byte[] bytes(Snapshot snapshot) throws IOException {
    var out = new ByteArrayOutputStream();
    snapshot.writeTo(out);
    return out.toByteArray();
  }

  private static Snapshot read(byte[] bytes) throws IOException {
    return Snapshot.readFrom(new ByteArrayInputStream(bytes));
  }
}
