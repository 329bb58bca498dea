package dev.graze.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DetectCommandTest {
  private static final String HEADER = "id,shape,x,y,z,radius,hx,hy,hz,frame\n";
  private static final String STILL = HEADER + "floor,box,0,-1,0,,9,1,9\nbäll,sphere,2,0.75,3,1\n";
  private static final String RECORDING =
      HEADER
          + """
          a,sphere,0,0,0,1,,,,1
          b,sphere,1,0,0,1,,,,1
          a,sphere,0,0,0,1,,,,2
          b,sphere,1.5,0,0,1,,,,2
          a,sphere,0,0,0,1,,,,3
          """;

  @TempDir Path folder;

  @Test
  void printsContactsInUtf8WhateverTheLocale() throws Exception {
    Outcome outcome = Outcome.ofFreshJvm("-Dstdout.encoding=US-ASCII", "detect", file(STILL));
    assertThat(outcome.status()).isZero();
    assertThat(outcome.out().replace("-0.0,", "0.0,"))
        .isEqualTo("a,b,depth,nx,ny,nz,px,py,pz\nbäll,floor,0.25,0.0,-1.0,0.0,2.0,-0.125,3.0\n");
  }

  @Test
  void aRecordingGetsAFrameColumn() throws IOException {
    assertThat(Outcome.of("detect", file(RECORDING)).out())
        .hasLineCount(3)
        .containsSubsequence("frame,a,b,depth", "\n1,a,b,1.0,", "\n2,a,b,0.5,");
  }

  @Test
  void aBodyThatLeavesEndsItsContacts() throws IOException {
    assertThat(Outcome.of("detect", file(RECORDING), "--events"))
        .isEqualTo(new Outcome(0, "frame,event,a,b\n1,begin,a,b\n3,end,a,b\n", ""));
  }

  @Test
  void aSceneWithoutFramesIsFrameZero() throws IOException {
    assertThat(Outcome.of("detect", "--events", file(STILL)).out())
        .endsWith("\n0,begin,bäll,floor\n");
  }

  @Test
  void anEmptySceneGetsAHeaderAndAnUnknownColumnANote() throws IOException {
    Outcome outcome = Outcome.of("detect", file("id,shape,x,y,z,mass"));
    assertThat(outcome.out()).isEqualTo("a,b,depth,nx,ny,nz,px,py,pz\n");
    assertThat(outcome.err()).contains("ignoring", "'mass'");
  }

  @Test
  void aBadLastRowLeavesNoPartialResult() throws IOException {
    Outcome.of("detect", file(RECORDING + "b,sphere,0,0,0,-1,,,,3"))
        .assertMistake("scene.csv: line 7, column radius: must be from 0");
  }

  @Test
  void anOvercrowdedLastFrameLeavesNoPartialResult() throws IOException {
    Outcome.of("detect", file(RECORDING + onOneSpot(6_000))).assertMistake("scene.csv: frame 4: ");
  }

  @Test
  void aSceneTooLargeForTheHeapGetsAdvice() throws Exception {
    Outcome outcome = Outcome.ofFreshJvm("-Xmx16m", "detect", file(HEADER + onOneSpot(2_000)));
    assertThat(outcome.err()).contains("JAVA_OPTS=-Xmx").doesNotContain("Exception");
    assertThat(outcome.out()).isEmpty();
    assertThat(outcome.status()).isEqualTo(2);
  }

  @Test
  void aFileThatCannotBeOpenedIsNamed() {
    Outcome.of("detect", "@nowhere.csv").assertMistake("cannot open @nowhere.csv");
    Outcome.of("detect", folder.toString()).assertMistake("cannot open " + folder);
    Outcome.of("detect").assertMistake("FILE");
  }

  @Test
  void aFailedWriteIsNoSuccess() throws IOException {
    Writer closed = Writer.nullWriter();
    closed.close();
    var err = new StringWriter();
    assertThat(Graze.execute(closed, new PrintWriter(err), "detect", file(STILL))).isEqualTo(1);
    assertThat(err.toString()).startsWith("graze: cannot write the result");
  }

  private static String onOneSpot(int bodies) {
    return IntStream.range(0, bodies)
        .mapToObj(id -> id + ",sphere,0,0,0,1,,,,4\n")
        .collect(Collectors.joining());
  }

  private String file(String text) throws IOException {
    return Files.writeString(folder.resolve("scene.csv"), text).toString();
  }
}
