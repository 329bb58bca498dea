package dev.graze.files;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Writes contacts or events as CSV. */
public final class ResultCsv {
  /** Leading apostrophes count as part of a formula, so that two ids never come out the same. */
  private static final Pattern FORMULA = Pattern.compile("['\\s]*+[=+\\-@]");

  private static final Pattern SIGNED_NUMBER = Pattern.compile("[+-]\\d++(\\.\\d++)?");

  /** A spreadsheet may split at these too, and so start a formula in the middle of an id. */
  private static final QuoteStrategy QUOTE_OTHER_SEPARATORS =
      new QuoteStrategy() {
        @Override
        public boolean quoteValue(int line, int field, String value) {
          return value.indexOf(';') >= 0 || value.indexOf('\t') >= 0;
        }
      };

  private ResultCsv() {}

  /** Writes and flushes {@code a,b,depth,nx,ny,nz,px,py,pz}, after the frame if asked to. */
  public static void writeContacts(List<FrameContacts> frames, boolean withFrame, Writer out)
      throws IOException {
    int firstColumn = withFrame ? 0 : 1;
    write(
        out,
        csv -> {
          Consumer<List<String>> row =
              cells -> csv.writeRecord(cells.subList(firstColumn, cells.size()));
          row.accept(List.of("frame", "a", "b", "depth", "nx", "ny", "nz", "px", "py", "pz"));
          for (FrameContacts frame : frames) {
            String number = Long.toString(frame.frame());
            frame.contacts().forEach(contact -> row.accept(cells(number, contact)));
          }
        });
  }

  private static List<String> cells(String frame, Contact contact) {
    return List.of(
        frame,
        asText(contact.a()),
        asText(contact.b()),
        Float.toString(contact.depth()),
        Float.toString(contact.normal().x()),
        Float.toString(contact.normal().y()),
        Float.toString(contact.normal().z()),
        Double.toString(contact.point().x()),
        Double.toString(contact.point().y()),
        Double.toString(contact.point().z()));
  }

  /** Writes and flushes {@code frame,event,a,b}: for each frame, what began and then what ended. */
  public static void writeEvents(List<FrameContacts> frames, Writer out) throws IOException {
    write(
        out,
        csv -> {
          csv.writeRecord("frame", "event", "a", "b");
          List<Contact> before = List.of();
          for (FrameContacts frame : frames) {
            writeEvents(csv, frame.frame(), "begin", frame.contacts(), before);
            writeEvents(csv, frame.frame(), "end", before, frame.contacts());
            before = frame.contacts();
          }
        });
  }

  private static void writeEvents(
      CsvWriter csv, long frame, String event, List<Contact> contacts, List<Contact> except) {
    for (int i = 0; i < contacts.size(); i++) {
      Contact contact = contacts.get(i);
      boolean isPairsFirst = i == 0 || Contact.BY_IDS.compare(contacts.get(i - 1), contact) != 0;
      if (isPairsFirst && Collections.binarySearch(except, contact, Contact.BY_IDS) < 0) {
        csv.writeRecord(Long.toString(frame), event, asText(contact.a()), asText(contact.b()));
      }
    }
  }

  private static void write(Writer out, Consumer<CsvWriter> rows) throws IOException {
    CsvWriter csv =
        CsvWriter.builder()
            .lineDelimiter(LineDelimiter.LF)
            .quoteStrategy(QUOTE_OTHER_SEPARATORS)
            .build(out);
    try {
      rows.accept(csv);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
    csv.flush();
  }

  /** Returns an id as it is written: after an apostrophe, if a spreadsheet would compute it. */
  public static String asText(String id) {
    boolean isFormula =
        !Character.isLetterOrDigit(id.charAt(0))
            && FORMULA.matcher(id).lookingAt()
            && !SIGNED_NUMBER.matcher(id).matches();
    return isFormula ? "'" + id : id;
  }
}
