package dev.graze.spark;

import java.io.Closeable;
import java.io.IOException;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/**
 * The command's output. A job writes into a hidden folder beside it, which is renamed at the end,
 * so a job that fails leaves no partial result and destroys no earlier one.
 */
final class OutputFolder implements Closeable {
  private final String name;
  private final boolean overwrite;
  private final FileSystem system;
  private final Path folder;
  private final Path staging;

  OutputFolder(String name, boolean overwrite, InputFiles input, Configuration hadoop)
      throws IOException, UsersMistake {
    this.name = name;
    this.overwrite = overwrite;
    Location location = Location.of(name, hadoop);
    system = location.system();
    folder = Location.canonical(location.path());
    for (FileStatus file : input.files()) {
      if (folder.equals(Location.canonical(file.getPath()).getParent())) {
        throw new UsersMistake(name + " holds the input; choose another folder");
      }
    }
    checkFree();
    staging = new Path(folder.getParent(), ".graze-" + UUID.randomUUID());
    try {
      if (!system.mkdirs(staging)) {
        throw new IOException("cannot create a folder in " + staging.getParent().toUri().getPath());
      }
    } catch (IOException e) {
      throw new UsersMistake("cannot write " + name + ": " + e.getMessage());
    }
    system.deleteOnExit(staging);
  }

  private void checkFree() throws IOException, UsersMistake {
    if (!system.exists(folder)) {
      return;
    }
    if (!system.getFileStatus(folder).isDirectory()) {
      throw new UsersMistake(name + " is a file; name a folder for the output");
    }
    if (!overwrite) {
      throw new UsersMistake(name + " exists; choose another folder, or add --overwrite");
    }
    for (FileStatus entry : system.listStatus(folder)) {
      String file = entry.getPath().getName();
      if (entry.isDirectory() || !file.matches("\\.?(part-.*|_SUCCESS(\\.crc)?|DS_Store)")) {
        throw new UsersMistake(
            "%s holds %s, and --overwrite replaces only a folder of results".formatted(name, file));
      }
    }
  }

  /** Returns the folder for the job to create. */
  String draft() {
    return new Path(staging, "new").toString();
  }

  /** Puts the draft in the folder's place. */
  void commit() throws IOException, UsersMistake {
    checkFree();
    Path draft = new Path(draft());
    Path old = new Path(staging, "old");
    boolean replaces = system.exists(folder);
    if (replaces && !system.rename(folder, old)) {
      throw new IOException("cannot move the old " + name + " away");
    }
    boolean moved = false;
    try {
      moved = system.rename(draft, folder);
    } finally {
      if (replaces && !moved) {
        system.rename(old, folder);
      }
    }
    if (!moved) {
      throw new IOException("cannot move the result to " + name);
    }
  }

  @Override
  public void close() throws IOException {
    system.delete(staging, true);
  }
}
