package dev.graze.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.graze.files.FrameContacts;
import dev.graze.files.ResultCsv;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import scala.Tuple2;

/**
 * Writes each tile's contacts as {@code detect} would print them. Hadoop's committer keeps one
 * attempt of each task, and needs this class to be public.
 */
public final class CsvParts extends FileOutputFormat<Boolean, List<FrameContacts>> {
  /** Hadoop calls this. */
  public CsvParts() {}

  static void write(TiledJob job, String folder) {
    boolean hasFrames = job.hasFrames();
    job.tiles()
        .mapToPair(frames -> new Tuple2<>(hasFrames, frames))
        .saveAsNewAPIHadoopFile(folder, Boolean.class, List.class, CsvParts.class);
  }

  @Override
  public RecordWriter<Boolean, List<FrameContacts>> getRecordWriter(TaskAttemptContext task)
      throws IOException {
    Path file = getDefaultWorkFile(task, ".csv");
    Writer out =
        new OutputStreamWriter(file.getFileSystem(task.getConfiguration()).create(file), UTF_8);
    return new RecordWriter<>() {
      @Override
      public void write(Boolean hasFrames, List<FrameContacts> frames) throws IOException {
        ResultCsv.writeContacts(frames, hasFrames, out);
      }

      @Override
      public void close(TaskAttemptContext unused) throws IOException {
        out.close();
      }
    };
  }
}
