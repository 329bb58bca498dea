package dev.graze.spark;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.graze.files.BadSceneException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** The command's input: a file or a folder of files, in CSV or Parquet. */
final class InputFiles {
  private static final byte[] PARQUET_MAGIC = "PAR1".getBytes(US_ASCII);

  private final String name;
  private final FileSystem system;
  private final Path root;
  private final List<FileStatus> files = new ArrayList<>();
  private final boolean isParquet;

  InputFiles(String name, Configuration hadoop) throws IOException, UsersMistake {
    this.name = name;
    Location location = Location.of(name, hadoop);
    system = location.system();
    root = location.path();
    if (!system.exists(root)) {
      throw new UsersMistake("cannot open " + name + ": there is no such file or folder");
    }
    collect(system.getFileStatus(root));
    if (files.isEmpty()) {
      throw new UsersMistake(name + " is empty, or is a pipe, which Spark cannot read");
    }
    isParquet = Arrays.equals(head(files.getFirst(), PARQUET_MAGIC.length), PARQUET_MAGIC);
    for (FileStatus file : files) {
      // A folder's name may stand for a column, as in frame=7, which only Parquet's reader knows.
      if (!isParquet && file.getPath().depth() > root.depth() + 1) {
        throw new UsersMistake(name(file) + ": CSV files must lie directly in " + name);
      }
    }
  }

  private void collect(FileStatus entry) throws IOException {
    if (entry.isDirectory()) {
      FileStatus[] children =
          system.listStatus(entry.getPath(), child -> !Location.isHidden(child));
      Arrays.sort(children);
      for (FileStatus child : children) {
        collect(child);
      }
    } else if (entry.getLen() > 0) {
      files.add(entry);
    }
  }

  PackedScene read(SparkSession spark) throws IOException, BadSceneException {
    if (!isParquet) {
      return CsvInput.read(JavaSparkContext.fromSparkContext(spark.sparkContext()), this);
    }
    // Spark takes a path as a pattern, and would otherwise take the columns from one file alone.
    String literal = root.toString().replaceAll("[\\\\{}\\[\\]*?]", "\\\\$0");
    Dataset<Row> table;
    try {
      table = spark.read().option("mergeSchema", true).parquet(literal);
    } catch (Exception e) {
      throw new BadSceneException(
          "cannot read " + name + " as Parquet: " + ExceptionUtils.getRootCause(e).getMessage());
    }
    return DatasetSource.read(table);
  }

  boolean isParquet() {
    return isParquet;
  }

  List<FileStatus> files() {
    return files;
  }

  /** Returns a file's path, starting as the user wrote it. */
  String name(FileStatus file) {
    String below = file.getPath().toUri().getPath().substring(root.toUri().getPath().length());
    return name.replaceFirst("/+$", "") + below;
  }

  byte[] head(FileStatus file, int bytes) throws IOException {
    try (InputStream in = system.open(file.getPath())) {
      return in.readNBytes(bytes);
    }
  }
}
