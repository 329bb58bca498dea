package dev.graze.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.World;
import dev.graze.shape.Box;
import dev.graze.shape.Capsule;
import dev.graze.shape.Compound;
import dev.graze.shape.Cone;
import dev.graze.shape.Cylinder;
import dev.graze.shape.HeightField;
import dev.graze.shape.Hull;
import dev.graze.shape.Mesh;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import java.awt.Color;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** Uses the page as a person does, with the mouse and the keys, and looks at the screen. */
class BrowserTest {
  private static final String MARKUP = "</script><img src=x onerror=alert(1)> {{data}} $1 é球";

  @AutoClose private static Browser browser;
  @TempDir Path folder;
  private final World world = Worlds.empty();

  @BeforeAll
  static void start() {
    browser = new Browser();
  }

  @AfterEach
  void hadNoErrorAndMadeNoRequest() {
    assertThat(browser.errors()).isEmpty();
  }

  @Test
  void aClickShowsTheBodyAndItsContactsAsText() throws IOException {
    long ball = world.add(new Sphere(2), new Vector3d(7, 1.75, 0));
    world.addStatic(new Box(2, 0.25f, 2), new Vector3d(7, -0.25, 0));
    world.detect();
    var recording = new Recording(MARKUP);
    recording.note("1 " + MARKUP);
    recording.add(world, 0, body -> body == ball ? MARKUP : "floor");
    open(recording);
    assertThat(browser.text("#title")).isEqualTo(MARKUP);
    assertThat(browser.text("#notes")).isEqualTo("1 " + MARKUP);

    browser.click(0, -40);
    assertThat(browser.text("#body-id")).isEqualTo(MARKUP);
    assertThat(browser.text("#facts")).contains("sphere, radius 2", "7, 1.75, 0");
    assertThat(browser.text("#contacts").lines())
        .containsExactly("floor", "Depth", "0.25", "Normal", "0, -1, 0", "Point", "7, -0.125, 0");

    browser.find("#contacts button").click();
    assertThat(browser.text("#facts")).contains("box, half extents 2, 0.25, 2", "static");
    assertThat(browser.text("#contacts").lines()).contains(MARKUP, "0, 1, 0");
    assertThat(browser.evaluate("document.images.length")).isEqualTo(0L);

    browser.click(-400, 200);
    assertThat(browser.find("#details").isDisplayed()).isFalse();
  }

  @Test
  void everyKindOfShapeIsDrawnWhereItsBodyIs() throws IOException {
    float[] corners = {-1, -1, -1, 1, 1, -1, 1, -1, 1, -1, 1, 1};
    int[] faces = {0, 1, 2, 0, 1, 3, 0, 2, 3, 1, 2, 3};
    var quarterTurn = new Quaternionf().rotateZ((float) Math.PI / 2);
    var inner = new Compound(List.of(new Compound.Child(new Sphere(1), new Vector3d(5, 0, 0))));
    var child = new Compound.Child(inner, new Vector3d(0, -5, 0), quarterTurn);
    record Case(Shape shape, double offset, String text) {}
    List<Case> cases =
        List.of(
            new Case(new Sphere(1), 0, "sphere, radius 1"),
            new Case(new Box(1, 0, 1), 0, "box, half extents 1, 0, 1"),
            new Case(new Capsule(0.25f, 1), 0, "capsule, radius 0.25, half height 1"),
            new Case(new Cylinder(1, 0.5f), 0, "cylinder, radius 1, half height 0.5"),
            new Case(new Cone(1, 1), 0, "cone, radius 1, half height 1"),
            new Case(new Hull(corners), 0, "hull, 4 corners"),
            new Case(new Mesh(corners, faces).scaled(-1, 1, 1), 0, "mesh, 4 triangles"),
            new Case(new HeightField(new float[] {1, 1, 1, 1}, 2, 2, 2), -1, "field, 2 by 2"),
            new Case(Worlds.voxels(30_000_001, 2, (_, _, _) -> 1), -30_000_002, "voxels"),
            new Case(new Compound(List.of(child)), 0, "compound, 1 child"));
    var recording = new Recording("shapes");
    long body = world.add(new Sphere(1), new Vector3d());
    for (int i = 0; i < cases.size(); i++) {
      String id = "body " + i;
      world.setShape(body, cases.get(i).shape());
      world.setPosition(body, new Vector3d(cases.get(i).offset()));
      recording.add(world, i, _ -> id);
    }
    open(recording);
    for (Case expected : cases) {
      browser.click(0, 0);
      assertThat(browser.text("#facts")).contains(expected.text());
      browser.press(Keys.ARROW_RIGHT);
      assertThat(browser.text("#contact-count")).isEqualTo("Not in this frame");
    }
  }

  @Test
  void aBodyTooSmallToSeeIsADotThatTakesANearClick() throws IOException {
    world.add(new Sphere(0), new Vector3d(1, 2, 3));
    var recording = new Recording("point");
    recording.add(world);
    open(recording);
    browser.click(3, 0);
    assertThat(browser.text("#facts")).contains("sphere, radius 0", "1, 2, 3");
  }

  @Test
  void coloursAndMarksFollowTheFramesAndTheSwitches() throws IOException {
    world.add(new Sphere(1), new Vector3d());
    long mover = world.add(new Sphere(1), new Vector3d(0, 1.5, 0));
    var recording = new Recording("two balls");
    world.detect();
    recording.add(world);
    world.setPosition(mover, new Vector3d(0, 2.25, 0));
    world.detect();
    recording.add(world);
    open(recording);
    int[] marked = browser.pixels();
    assertThat(orange(marked)).isGreaterThan(10_000);
    assertThat(blue(marked)).isZero();

    browser.find("#normals").click();
    assertThat(white(browser.pixels())).isBetween(1L, white(marked) - 1);
    browser.find("#points").click();
    int[] plain = browser.pixels();
    assertThat(white(plain)).isZero();
    browser.find("#boxes").click();
    assertThat(differences(plain, browser.pixels())).isGreaterThan(200);

    browser.find("#scrub").sendKeys(Keys.END);
    assertThat(browser.text("#frame")).isEqualTo("Frame 2");
    assertThat(browser.text("#counts")).contains("2 bodies", "0 contacts");
    int[] apart = browser.pixels();
    assertThat(blue(apart)).isGreaterThan(10_000);
    assertThat(orange(apart)).isZero();

    browser.find("#play").click();
    assertThat(browser.text("#play")).isEqualTo("Pause");
    assertThat(
            browser.evaluate(
                """
                new Promise(done => new MutationObserver(() => done(true))
                    .observe(document.getElementById('frame'), {childList: true}))\
                """))
        .isEqualTo(true);
  }

  @Test
  void aSceneFarFromTheOriginLooksTheSameAndOrbits() throws IOException {
    openTwoBodiesAt(0);
    int[] near = browser.pixels();
    openTwoBodiesAt(1e9 + 0.3);
    assertThat(differences(near, browser.pixels())).isLessThan(20);
    browser.drag(60, 20);
    assertThat(differences(near, browser.pixels())).isGreaterThan(1000);
    assertThat(browser.find("#details").isDisplayed()).isFalse();
  }

  @Test
  void aRegionCountsTheContactsThatItLeavesOut() throws IOException {
    Map.of(11, 0.0, 12, 1.5, 13, 3.0)
        .forEach((id, x) -> world.setUserData(world.add(new Sphere(1), new Vector3d(x, 0, 0)), id));
    world.detect();
    var recording = new Recording("row", new Region(new Vector3d(), 1));
    recording.add(world);
    open(recording);
    assertThat(browser.text("#counts")).contains("2 bodies", "1 contact");
    browser.find("#wanted").sendKeys("12", Keys.ENTER);
    assertThat(browser.text("#body-id")).startsWith("12 (handle ");
    assertThat(browser.text("#details"))
        .contains("2 contacts", "11 (handle ", "1 contact is with bodies outside the region");
  }

  private void openTwoBodiesAt(double x) throws IOException {
    World two = Worlds.empty();
    two.add(new Box(0.5f, 0.1f, 0.3f), new Vector3d(x, 0, -x), new Quaternionf().rotateX(0.3f));
    two.add(new Sphere(0.2f), new Vector3d(x + 0.125, 0.25, -x));
    two.detect();
    var recording = new Recording("two");
    recording.add(two);
    open(recording);
  }

  private void open(Recording recording) throws IOException {
    recording.writeTo(folder.resolve("page.html"));
    browser.open(folder.resolve("page.html"));
  }

  private static long orange(int[] pixels) {
    return count(pixels, c -> c.getRed() > c.getBlue() + 50);
  }

  private static long blue(int[] pixels) {
    return count(pixels, c -> c.getBlue() > c.getRed() + 50);
  }

  private static long white(int[] pixels) {
    return count(pixels, c -> c.getRed() > 220 && c.getBlue() > 220);
  }

  private static long count(int[] pixels, Predicate<Color> test) {
    return Arrays.stream(pixels).mapToObj(Color::new).filter(test).count();
  }

  /** Counts the pixels that differ by more than rounding. */
  private static long differences(int[] a, int[] b) {
    return IntStream.range(0, a.length)
        .filter(i -> Math.abs(new Color(a[i]).getRed() - new Color(b[i]).getRed()) > 8)
        .count();
  }
}
