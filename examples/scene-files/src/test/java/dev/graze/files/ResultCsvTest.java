package dev.graze.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResultCsvTest {
  @Test
  void writesEveryDigitThatANumberNeeds() throws IOException {
    assertThat(write(contact("a", "b"), false))
        .isEqualTo(
            """
            a,b,depth,nx,ny,nz,px,py,pz
            a,b,0.33333334,0.6,-0.8,0.0,3.0000000000000004E7,0.1,-2.0
            """);
    assertThat(write(contact("a", "b"), true))
        .startsWith("frame,a,b,depth,")
        .contains("\n7,a,b,0.33");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          crate-7  | crate-7
          -12      | -12
          'tis     | 'tis
          =1+1     | '=1+1
          '=1+1    | ''=1+1
          +A1      | '+A1
          -1+A1    | '-1+A1
          @SUM(A1) | '@SUM(A1)
          x;=A1    | "x;=A1"
          a,"b"    | "a,""b""\"
          """)
  void idsStayText(String id, String written) throws IOException {
    Contact contact = contact(id, id);
    String pair = written + "," + written;
    assertThat(write(contact, false)).contains("\n" + pair + ",0.33");
    assertThat(events(new FrameContacts(0, List.of(contact)))).endsWith("begin," + pair + "\n");
  }

  @Test
  void eventsAreTheChangesFromFrameToFrame() throws IOException {
    assertThat(
            events(
                new FrameContacts(1, List.of(contact("a", "b"), contact("a", "c"))),
                new FrameContacts(2, List.of(contact("a", "c"), contact("b", "c"))),
                new FrameContacts(5, List.of()),
                new FrameContacts(6, List.of(contact("a", "b")))))
        .isEqualTo(
            """
            frame,event,a,b
            1,begin,a,b
            1,begin,a,c
            2,begin,b,c
            2,end,a,b
            5,end,a,c
            5,end,b,c
            6,begin,a,b
            """);
  }

  private static Contact contact(String a, String b) {
    return new Contact(
        a, b, 1f / 3, new Vector3f(0.6f, -0.8f, 0), new Vector3d(Math.nextUp(3e7), 0.1, -2));
  }

  private static String write(Contact contact, boolean withFrame) throws IOException {
    var out = new StringWriter();
    ResultCsv.writeContacts(List.of(new FrameContacts(7, List.of(contact))), withFrame, out);
    return out.toString();
  }

  private static String events(FrameContacts... frames) throws IOException {
    var out = new StringWriter();
    ResultCsv.writeEvents(List.of(frames), out);
    return out.toString();
  }
}
