package dev.graze.files;

import static dev.graze.files.Scenes.detect;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class FrameDetectorTest {
  private static final String HEADER = "frame,id,static,shape,x,y,z,radius,hx,hy,hz,qx,qy,qz,qw\n";

  @Test
  void theNormalLeavesTheIdThatSortsFirst() throws Exception {
    assertThat(detect(HEADER + "4,9,,sphere,0,0,0,1\n4,10,,sphere,1.5,0,0,1"))
        .singleElement()
        .satisfies(frame -> assertThat(frame.frame()).isEqualTo(4))
        .extracting(frame -> frame.contacts().getFirst())
        .matches(contact -> contact.a().equals("10") && contact.b().equals("9"))
        .matches(contact -> contact.depth() == 0.5f)
        .matches(contact -> contact.normal().distance(new Vector3f(-1, 0, 0)) < 1e-6)
        .matches(contact -> contact.point().distance(new Vector3d(0.75, 0, 0)) < 1e-6);
  }

  @Test
  void staticBodiesDoNotPairWithEachOther() throws Exception {
    String rows = "0,a,yes,sphere,0,0,0,1\n0,b,yes,sphere,1,0,0,1\n0,c,no,sphere,0,1,0,1";
    assertThat(detect(HEADER + rows).getFirst().contacts())
        .map(contact -> contact.a() + contact.b())
        .containsExactly("ac", "bc");
  }

  @Test
  void neitherRowOrderNorOtherFramesChangeABit() throws Exception {
    var random = new Random(1);
    List<String> rows = new ArrayList<>();
    List<FrameContacts> alone = new ArrayList<>();
    for (int frame = 0; frame < 25; frame++) {
      List<String> frameRows = randomRows(frame, random);
      alone.addAll(detect(HEADER + String.join("\n", frameRows)));
      rows.addAll(frameRows);
    }
    Collections.shuffle(rows, random);

    assertThat(detect(HEADER + String.join("\n", rows)))
        .isEqualTo(alone)
        .allSatisfy(
            frame ->
                assertThat(frame.contacts())
                    .isNotEmpty()
                    .isSortedAccordingTo(Contact.BY_IDS)
                    .allMatch(contact -> contact.a().compareTo(contact.b()) < 0));
  }

  /**
   * Some of 100 bodies, each of which may come, go, and change its shape or whether it is static.
   */
  private static List<String> randomRows(int frame, Random random) {
    double share = random.nextDouble(0.2, 1);
    List<String> rows = new ArrayList<>();
    for (int id = 0; id < 100; id++) {
      if (random.nextDouble() < share) {
        String shape = random.nextBoolean() ? "box" : "sphere";
        String numbers =
            random.doubles(11).mapToObj(Double::toString).collect(Collectors.joining(","));
        rows.add("%d,%d,%s,%s,%s".formatted(frame, id, random.nextInt(4) == 0, shape, numbers));
      }
    }
    return rows;
  }
}
