package dev.graze.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.Broadphase;
import dev.graze.OverlapTester;
import dev.graze.World;
import dev.graze.shape.Sphere;
import dev.graze.testing.AnyWidth;
import dev.graze.testing.FreshJvm;
import java.util.List;
import java.util.function.Supplier;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A JVM that lacks what the engine needs gets a message that names the cause. */
@AnyWidth
class MissingFeaturesTest {
  /** Uses each entry point, a world twice, and prints what comes of it. */
  static final class Program {
    static void main() {
      List<Supplier<Object>> uses =
          List.of(
              Program::countContacts,
              Program::countContacts,
              () -> new Broadphase().getClass(),
              () -> new OverlapTester().getClass());
      for (Supplier<Object> use : uses) {
        try {
          System.out.println(use.get());
        } catch (RuntimeException | LinkageError thrown) {
          System.out.println("thrown: " + thrown.getMessage());
        }
      }
    }

    private static String countContacts() {
      try (World world = new World()) {
        world.add(new Sphere(1), new Vector3d());
        world.add(new Sphere(1), new Vector3d(1, 0, 0));
        return "contacts: " + world.detect().size();
      }
    }
  }

  @Test
  void withoutTheVectorModuleEveryEntryPointNamesTheFlag() throws Exception {
    assertThat(FreshJvm.bare().run(Program.class))
        .filteredOn(line -> line.startsWith("thrown"))
        .hasSize(4)
        .allMatch(line -> line.contains("--add-modules jdk.incubator.vector"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"-XX:TieredStopAtLevel=1", "-Xint"})
  void withoutC2TheEngineWarnsOnceAndWorks(String option) throws Exception {
    List<String> lines = FreshJvm.with(option).run(Program.class);
    assertThat(lines).filteredOn(line -> line.contains("C2")).hasSize(1);
    assertThat(lines).filteredOn("contacts: 1"::equals).hasSize(2);
    assertThat(lines).noneMatch(line -> line.startsWith("thrown"));
  }
}
