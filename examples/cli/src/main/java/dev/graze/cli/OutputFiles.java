package dev.graze.cli;

import java.nio.file.Files;
import java.nio.file.Path;

/** Finds out before a long run whether its file can be written, and leaves an old one alone. */
final class OutputFiles {
  private OutputFiles() {}

  /** Checks a file that is to be written in place. */
  static void checkWritable(Path file) throws UsersMistake {
    Path folder = folderOf(file);
    require(!Files.isDirectory(file), file, "it is a folder");
    require(Files.isDirectory(folder), file, "there is no folder " + folder);
    require(Files.isWritable(Files.exists(file) ? file : folder), file, "permission denied");
  }

  /** Checks a file that is to be replaced by a draft beside it. */
  static void checkReplaceable(Path file) throws UsersMistake {
    checkWritable(file);
    require(Files.isWritable(folderOf(file)), file, "permission denied");
  }

  private static Path folderOf(Path file) {
    return file.toAbsolutePath().resolveSibling("");
  }

  private static void require(boolean holds, Path file, String fault) throws UsersMistake {
    if (!holds) {
      throw new UsersMistake("cannot write '" + file + "': " + fault);
    }
  }
}
