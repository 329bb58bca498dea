package dev.graze.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.Query;
import dev.graze.World;
import dev.graze.WorldOptions;
import dev.graze.reference.Contact;
import dev.graze.testing.Draw;
import dev.graze.testing.FreshJvm;
import dev.graze.testing.Layout;
import dev.graze.testing.Placed;
import dev.graze.testing.QueryKind;
import dev.graze.testing.Question;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * The compiled kernels of this JVM, at its width, give the bits that cold ones give at the
 * machine's own width. Since this runs at every width, all widths agree.
 */
class SameBitsTest {
  /** Prints the contacts and hits of a world that skips the warm-up. */
  static final class Program {
    static void main() {
      results(false).forEach(System.out::println);
    }
  }

  private static List<String> results(boolean warmUp) {
    try (World world = new World(WorldOptions.DEFAULT.withManifolds(true).withWarmUp(warmUp))) {
      Draw draw = new Draw(1);
      List<Question> questions = new ArrayList<>();
      for (Layout layout : List.of(Layout.HUGE_BODIES, Layout.FAR_FROM_THE_ORIGIN)) {
        for (Placed body : layout.bodies(draw, 500)) {
          world.add(body.shape(), body.position().toJoml(), body.rotation());
        }
        QueryKind.ALL.forEach(
            kind -> questions.add(kind.about(draw, layout.body(draw, 500).position())));
      }
      List<Object> results = new ArrayList<>(Contact.readAll(world.detect(), true));
      Query query = world.newQuery();
      questions.forEach(question -> results.addAll(question.ask(query)));
      return results.stream().map(Object::toString).toList();
    }
  }

  @Test
  void widthAndCompilerChangeNoBit() throws Exception {
    List<String> printed = FreshJvm.with().run(Program.class);
    assertThat(printed.stream().filter(line -> line.matches("(Contact|Hit).*")).toList())
        .hasSizeGreaterThan(500)
        .isEqualTo(results(true));
  }
}
