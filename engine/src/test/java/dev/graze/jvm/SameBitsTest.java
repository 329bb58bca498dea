package dev.graze.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.World;
import dev.graze.WorldOptions;
import dev.graze.reference.Contact;
import dev.graze.testing.Draw;
import dev.graze.testing.FreshJvm;
import dev.graze.testing.Layout;
import dev.graze.testing.Placed;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * The compiled kernels of this JVM, at its width, give the bits that cold ones give at the
 * machine's own width. Since this runs at every width, all widths agree.
 */
class SameBitsTest {
  /** Prints the contacts of a world that skips the warm-up. */
  static final class Program {
    static void main() {
      contacts(false).forEach(System.out::println);
    }
  }

  private static List<String> contacts(boolean warmUp) {
    try (World world = new World(WorldOptions.DEFAULT.withManifolds(true).withWarmUp(warmUp))) {
      Draw draw = new Draw(1);
      for (Layout layout : List.of(Layout.HUGE_BODIES, Layout.FAR_FROM_THE_ORIGIN)) {
        for (Placed body : layout.bodies(draw, 500)) {
          world.add(body.shape(), body.position().toJoml(), body.rotation());
        }
      }
      return Contact.readAll(world.detect(), true).stream().map(Contact::toString).toList();
    }
  }

  @Test
  void widthAndCompilerChangeNoBit() throws Exception {
    List<String> printed = FreshJvm.with().run(Program.class);
    assertThat(printed.stream().filter(line -> line.startsWith("Contact")).toList())
        .hasSizeGreaterThan(500)
        .isEqualTo(contacts(true));
  }
}
