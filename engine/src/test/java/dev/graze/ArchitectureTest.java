package dev.graze;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.graze.testing.AnyWidth;
import org.junit.jupiter.api.Test;

/** The layout of the engine's packages. */
@AnyWidth
class ArchitectureTest {
  private static final JavaClasses ENGINE =
      new ClassFileImporter()
          .importUrl(World.class.getProtectionDomain().getCodeSource().getLocation());

  @Test
  void packagesAreFreeOfCycles() {
    slices().matching("dev.(**)").should().beFreeOfCycles().check(ENGINE);
  }

  @Test
  void incubatorTypesStayInInternalPackages() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.graze.internal..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("jdk.incubator..")
        .check(ENGINE);
  }
}
