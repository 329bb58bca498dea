package dev.graze.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.Broadphase;
import dev.graze.TooManyPairsException;
import dev.graze.World;
import dev.graze.shape.Sphere;
import dev.graze.testing.AnyWidth;
import dev.graze.testing.FreshJvm;
import java.util.Arrays;
import java.util.function.IntSupplier;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** Five billion pairs get an error within a small heap, and leave the world usable. */
@AnyWidth
class OneSpotTest {
  private static final int COUNT = 100_000;

  static final class Program {
    static void main() {
      try (World world = new World()) {
        Sphere ball = new Sphere(1);
        long[] bodies = new long[COUNT];
        Arrays.setAll(bodies, _ -> world.add(ball, new Vector3d()));
        attempt("world", () -> world.detect().size());
        for (int i = 0; i < COUNT; i++) {
          world.setPosition(bodies[i], new Vector3d(5 * (i / 2), i % 2, 0));
        }
        attempt("world in couples", () -> world.detect().size());
        attempt("begin events", () -> world.begun().size());
      }
      Broadphase broadphase = new Broadphase();
      double[] boxes = new double[6 * COUNT];
      attempt("broadphase", () -> broadphase.findPairs(boxes, COUNT));
      attempt("broadphase of three", () -> broadphase.findPairs(boxes, 3));
    }

    private static void attempt(String what, IntSupplier count) {
      try {
        System.out.println(what + ": " + count.getAsInt());
      } catch (TooManyPairsException _) {
        System.out.println(what + ": refused");
      }
    }
  }

  @Test
  void aHundredThousandBodiesOnOneSpotAreRefused() throws Exception {
    assertThat(FreshJvm.with("-Xmx1g").run(Program.class))
        .containsSubsequence(
            "world: refused",
            "world in couples: 50000",
            "begin events: 50000",
            "broadphase: refused",
            "broadphase of three: 3");
  }
}
