package dev.graze.spark;

import java.io.File;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** A full path on one of the file systems that Hadoop knows. */
record Location(FileSystem system, Path path) {
  /** Reads a URL such as hdfs://host/scene, or a plain path, in which a colon means nothing. */
  static Location of(String text, Configuration hadoop) throws UsersMistake {
    if (text.isEmpty()) {
      throw new UsersMistake("a path must not be empty");
    }
    try {
      Path path = text.matches("\\w+:/.*") ? new Path(text) : new Path(null, null, text);
      FileSystem system = path.getFileSystem(hadoop);
      return new Location(system, system.makeQualified(path));
    } catch (IOException | RuntimeException e) {
      throw new UsersMistake("cannot use " + text + ": " + e.getMessage());
    }
  }

  /** Follows links, so that two names of one local file compare equal. */
  static Path canonical(Path path) throws IOException {
    return "file".equals(path.toUri().getScheme())
        ? new Path("file", null, new File(path.toUri().getPath()).getCanonicalPath())
        : path;
  }

  /** Says whether Spark would take a file for a marker or a checksum, and not for data. */
  static boolean isHidden(Path path) {
    return path.getName().startsWith("_") || path.getName().startsWith(".");
  }
}
