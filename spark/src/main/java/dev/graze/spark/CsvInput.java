package dev.graze.spark;

import dev.graze.files.BadSceneException;
import dev.graze.spark.BodySource.Remarks;
import dev.graze.spark.Packer.Tally;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.SerializableConfiguration;

/**
 * Reads CSV files with the reader of {@code detect}, a piece in each task.
 *
 * <p>Pieces are cut at line ends, and a quoted cell may hold one. If such a cut was made, the piece
 * before it ends inside quotes, and the file is read again by a single task.
 */
final class CsvInput {
  /** Leaves room for the titles and the header in a file's first piece. */
  private static final long SMALLEST_PIECE = 1 << 17;

  private static final long LARGEST_PIECE = 1 << 26;

  private CsvInput() {}

  static PackedScene read(JavaSparkContext spark, InputFiles input)
      throws IOException, BadSceneException {
    List<CsvPiece> pieces = cut(spark, input, Set.of());
    PackedScene scene = pack(spark, pieces);
    Set<URI> miscut = miscutFiles(pieces, scene.tallies());
    if (!miscut.isEmpty()) {
      scene.discard();
      pieces = cut(spark, input, miscut);
      scene = pack(spark, pieces);
    }
    checkDecimalMarks(pieces, scene.checked().tallies());
    return scene;
  }

  private static List<CsvPiece> cut(JavaSparkContext spark, InputFiles input, Set<URI> keptWhole)
      throws IOException {
    long bytes = input.files().stream().mapToLong(FileStatus::getLen).sum();
    // Whole rounds of tasks keep every core busy to the end.
    long cores = spark.defaultParallelism();
    long tasks = cores * Math.max(1, Math.ceilDiv(bytes, cores * LARGEST_PIECE));
    long step = Math.max(SMALLEST_PIECE, Math.ceilDiv(bytes, tasks));
    var codecs = new CompressionCodecFactory(spark.hadoopConfiguration());
    List<CsvPiece> pieces = new ArrayList<>();
    for (FileStatus file : input.files()) {
      URI uri = file.getPath().toUri();
      long start = 0;
      if (file.getLen() > step
          && !keptWhole.contains(uri)
          && codecs.getCodec(file.getPath()) == null
          && hasByteLines(input.head(file, (int) SMALLEST_PIECE))) {
        for (; start + step < file.getLen(); start += step) {
          pieces.add(new CsvPiece(uri, input.name(file), start, start + step));
        }
      }
      pieces.add(new CsvPiece(uri, input.name(file), start, CsvPiece.END_OF_FILE));
    }
    return pieces;
  }

  /** Not so in UTF-16 or UTF-32, whose headers are full of zeros, nor with old Mac line ends. */
  private static boolean hasByteLines(byte[] head) {
    return ArrayUtils.contains(head, (byte) '\n') && !ArrayUtils.contains(head, (byte) 0);
  }

  private static PackedScene pack(JavaSparkContext spark, List<CsvPiece> pieces) {
    Broadcast<SerializableConfiguration> hadoop =
        spark.broadcast(new SerializableConfiguration(spark.hadoopConfiguration()));
    return new PackedScene(
        spark
            .parallelize(pieces, pieces.size())
            .flatMap(piece -> new Packer(piece.open(hadoop.value().value()))),
        Remarks.NONE);
  }

  private static Set<URI> miscutFiles(List<CsvPiece> pieces, List<Tally> tallies) {
    Set<URI> files = new HashSet<>();
    for (int i = 0; i < pieces.size(); i++) {
      if (tallies.get(i).remarks().isCutShort()) {
        files.add(pieces.get(i).file());
      }
    }
    return files;
  }

  /** Each piece has kept to one mark, and those of a file must agree. */
  private static void checkDecimalMarks(List<CsvPiece> pieces, List<Tally> tallies)
      throws BadSceneException {
    Map<URI, Character> marks = new HashMap<>();
    for (int i = 0; i < pieces.size(); i++) {
      CsvPiece piece = pieces.get(i);
      char mark = tallies.get(i).remarks().decimalMark();
      if (mark != 0 && marks.computeIfAbsent(piece.file(), _ -> mark) != mark) {
        throw new BadSceneException(
            "%s: numbers have '%c' only after byte %d; use one decimal mark, and no thousands separator"
                .formatted(piece.name(), mark, piece.start()));
      }
    }
  }
}
