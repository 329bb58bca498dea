package dev.graze.spark;

import dev.graze.files.BadSceneException;
import dev.graze.files.Body;
import dev.graze.files.CsvBodies;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.net.URI;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.spark.TaskContext;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a CSV file that begin from byte {@code start} up to byte {@code end}.
 *
 * @param name what messages call the file
 */
record CsvPiece(URI file, String name, long start, long end) implements Serializable {
  static final long END_OF_FILE = Long.MAX_VALUE;

  /** Call this inside a task, whose end closes the file. */
  BodySource open(Configuration hadoop) {
    return new Source(this, hadoop);
  }

  private static final class Source implements BodySource {
    private final CsvPiece piece;
    private final Configuration hadoop;
    private final Path path;
    private @Nullable CsvBodies bodies;
    private long from;

    Source(CsvPiece piece, Configuration hadoop) {
      this.piece = piece;
      this.hadoop = hadoop;
      path = new Path(piece.file);
    }

    @Override
    public @Nullable Body next() throws IOException, BadSceneException {
      try {
        if (bodies == null) {
          bodies = start();
        }
        return bodies.next();
      } catch (BadSceneException e) {
        String place = from == 0 ? piece.name : piece.name + ", after its first " + from + " bytes";
        String cause = place + ": " + e.getMessage();
        throw new BadSceneException(
            bodies == null ? cause : BodySource.withId(cause, bodies.row()));
      }
    }

    private CsvBodies start() throws IOException, BadSceneException {
      if (piece.start == 0) {
        CompressionCodec codec = new CompressionCodecFactory(hadoop).getCodec(path);
        InputStream bytes = openUpToEnd(0);
        return new CsvBodies(
            codec == null ? bytes : closedWithTask(codec.createInputStream(bytes)), NO_FILES);
      }
      var reader = new CsvBodies(openAt(0), NO_FILES);
      from = lineStart(piece.start);
      reader.skipTo(openUpToEnd(from));
      return reader;
    }

    private InputStream openUpToEnd(long offset) throws IOException {
      long end = piece.end == END_OF_FILE ? END_OF_FILE : lineStart(piece.end);
      return BoundedInputStream.builder()
          .setInputStream(openAt(offset))
          .setMaxCount(end - offset)
          .get();
    }

    /** Returns where the first line from an offset on begins, or else the file's length. */
    private long lineStart(long offset) throws IOException {
      long position = offset - 1;
      var in = new BufferedInputStream(openAt(position));
      for (int next = in.read(); next >= 0; next = in.read()) {
        position++;
        if (next == '\n') {
          break;
        }
      }
      return position;
    }

    private InputStream openAt(long offset) throws IOException {
      FSDataInputStream in = closedWithTask(path.getFileSystem(hadoop).open(path));
      in.seek(offset);
      return in;
    }

    private static <T extends InputStream> T closedWithTask(T in) {
      TaskCompletionListener close = _ -> IOUtils.closeQuietly(in);
      TaskContext.get().addTaskCompletionListener(close);
      return in;
    }

    @Override
    public Remarks remarks() {
      return bodies == null
          ? Remarks.NONE
          : Remarks.of(
              bodies.header(),
              bodies.decimalMark(),
              bodies.endedInsideQuotes() && piece.end != END_OF_FILE);
    }
  }
}
