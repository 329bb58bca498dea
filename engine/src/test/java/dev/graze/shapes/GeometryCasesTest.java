package dev.graze.shapes;

import static dev.graze.shapes.GeometryCase.vec;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.Hits;
import dev.graze.ShapePair;
import dev.graze.World;
import dev.graze.reference.Finding;
import dev.graze.reference.Vec;
import dev.graze.shape.Sphere;
import dev.graze.shapes.GeometryCase.Expected;
import dev.graze.testing.AnyWidth;
import dev.graze.testing.Draw;
import dev.graze.testing.Effort;
import dev.graze.testing.Placed;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Inputs of kinds that collision engines get wrong, with answers in closed form. {@code
 * -Dgraze.cases=FILE} runs another file of them.
 */
class GeometryCasesTest {
  private static final Placed AS_GIVEN = Placed.upright(new Sphere(0), 0, 0, 0);

  private final ShapePair pair = new ShapePair();
  private final World world = new World();

  static List<GeometryCase> cases() throws IOException, URISyntaxException {
    String other = System.getProperty("graze.cases");
    Path file =
        other != null
            ? Path.of(other)
            : Path.of(GeometryCasesTest.class.getResource("cases.jsonl").toURI());
    return Files.readAllLines(file).stream()
        .filter(line -> !line.isBlank())
        .map(GeometryCase::parse)
        .toList();
  }

  @ParameterizedTest
  @MethodSource("cases")
  void holdsAsGiven(GeometryCase given) {
    new Variant(given, 1, AS_GIVEN).check();
  }

  /** The scales have few bits, so that what was exactly flush stays so. */
  @AnyWidth
  @ParameterizedTest
  @MethodSource("cases")
  void holdsAtOtherSizesAndPoses(GeometryCase given) {
    Draw draw = new Draw(1);
    for (int round = 0; round < Effort.rounds(40); round++) {
      double scale = Math.scalb(8.0 + draw.below(8), draw.below(20) - 13);
      new Variant(given, scale, draw.place(AS_GIVEN.shape(), draw.inCube(10 * scale))).check();
    }
  }

  /** A case that is scaled, and then carried by a frame. */
  private final class Variant {
    private final GeometryCase given;
    private final Expected expect;
    private final double scale;
    private final Placed frame;

    Variant(GeometryCase given, double scale, Placed frame) {
      this.given = given;
      this.scale = scale;
      this.frame = frame;
      expect = given.expect();
    }

    void check() {
      Placed a = frame.carry(given.a().scaled(scale));
      if (given.op().equals("raycast")) {
        checkRay(a);
        return;
      }
      Placed b = frame.carry(given.b().scaled(scale));
      Contract.set(pair, a, b);
      switch (given.op()) {
        case "overlap", "penetration" -> checkPenetration(a, b);
        case "distance" -> checkDistance();
        case "shapecast" -> checkCast(a, b);
        default -> throw new IllegalArgumentException("no op is called " + given.op());
      }
    }

    private void checkPenetration(Placed a, Placed b) {
      checkFlag("overlaps", pair.overlaps(), expect.overlap());
      boolean penetrates = pair.penetration();
      checkContacts("pair", penetrates ? List.of(Finding.of(pair, pair.depth())) : List.of());
      checkContacts("tick", Contract.tick(world, a, b, false, false));
    }

    private void checkContacts(String call, List<Finding> contacts) {
      checkFlag(call, !contacts.isEmpty(), expect.overlap());
      Finding deepest =
          contacts.stream().max(Comparator.comparingDouble(Finding::depth)).orElse(null);
      checkNumber(call + " depth", deepest == null ? 0 : deepest.depth() / scale, expect.depth());
      checkNormal(call, deepest == null ? Vec.ZERO : deepest.normal());
    }

    private void checkDistance() {
      checkFlag("overlaps", pair.overlaps(), expect.overlap());
      checkNumber("distance", pair.distance() / scale, expect.distance());
      checkNormal("distance", Finding.of(pair, 0).normal());
    }

    private void checkRay(Placed a) {
      long body = Contract.add(world, a);
      Vec origin = frame.pointAt(vec(given.ray().origin()).times(scale));
      Vec direction = frame.toWorld(vec(given.ray().direction()));
      Hits hits =
          world
              .newQuery()
              .rayClosest(origin.toJoml(), direction.toJoml(), given.ray().max() * scale);
      checkFlag("ray", !hits.isEmpty(), expect.hit());
      if (!hits.isEmpty() || expect.t() != null) {
        checkNumber("ray's t", hits.distance(0) / scale, expect.t());
        checkNormal("ray", Finding.readAll(hits).getFirst().normal());
      }
      world.remove(body);
    }

    private void checkCast(Placed a, Placed b) {
      var motion = frame.toWorld(vec(given.motion()).times(scale)).toJoml();
      boolean hit = pair.cast(motion);
      checkFlag("pair's cast", hit, expect.hit());
      long body = Contract.add(world, b);
      Hits hits = world.newQuery().cast(a.shape(), a.position().toJoml(), a.rotation(), motion);
      checkFlag("query's cast", !hits.isEmpty(), hit);
      if (hit || expect.t() != null) {
        checkNumber("pair's t", pair.fraction(), expect.t());
        checkNormal("pair's cast", Finding.of(pair, 0).normal());
        checkNumber("query's t", hits.fraction(0), expect.t());
        checkNormal("query's cast", Finding.readAll(hits).getFirst().flipped().normal());
      }
      world.remove(body);
    }

    private void checkFlag(String what, boolean found, Boolean expected) {
      if (expected != null) {
        assertThat(found).as("%s at scale %s in %s", what, scale, frame).isEqualTo(expected);
      }
    }

    private void checkNumber(String what, double found, Double expected) {
      if (expected != null) {
        assertThat(found)
            .as("%s at scale %s in %s", what, scale, frame)
            .isCloseTo(expected, within(given.tolerance()));
      }
    }

    private void checkNormal(String what, Vec found) {
      if (expect.normal() != null) {
        Vec error = found.minus(frame.toWorld(vec(expect.normal())));
        for (Vec axis : List.of(Vec.X, Vec.Y, Vec.Z)) {
          checkNumber(what + "'s error in the normal", error.dot(frame.toWorld(axis)), 0.0);
        }
      }
    }
  }
}
