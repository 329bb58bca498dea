package dev.graze.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.graze.Snapshot;
import dev.graze.TooManyPairsException;
import dev.graze.World;
import dev.graze.WorldOptions;
import dev.graze.files.BadSceneException;
import dev.graze.files.Frame;
import dev.graze.files.FrameDetector;
import dev.graze.files.SceneCsv;
import dev.graze.files.SceneFile;
import dev.graze.scenes.Scene;
import dev.graze.scenes.SceneWorld;
import dev.graze.viewer.Recording;
import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Fills a recording from a built-in scene, a scene file or a snapshot. */
final class Recorder {
  private static final byte[] SNAPSHOT_MARK = "GRAZESNP".getBytes(US_ASCII);
  private static final WorldOptions OPTIONS = WorldOptions.DEFAULT.withWarmUp(false);

  private final Recording recording;
  private final PrintWriter err;

  Recorder(Recording recording, PrintWriter err) {
    this.recording = recording;
    this.err = err;
  }

  /** Adds some ticks, of which the first is number 1. A body's id is its index in the scene. */
  void addScene(Scene scene, long from, int frames) {
    long last = from + frames - 1;
    try (var progress = new Progress("frames", last);
        var follower = new SceneWorld(scene, OPTIONS)) {
      World world = follower.world();
      for (long tick = 1; tick <= last; tick++) {
        follower.prepare();
        follower.tick();
        if (tick >= from) {
          recording.add(world, tick, body -> Long.toString(world.userData(body)));
        }
        progress.step();
      }
    }
  }

  /** Adds a file's frames, up to a count, from the given number on. */
  void addFile(Path file, long from, int frames) throws UsersMistake {
    try (var in = new BufferedInputStream(new FileInputStream(file.toFile()))) {
      in.mark(SNAPSHOT_MARK.length);
      boolean isSnapshot = Arrays.equals(in.readNBytes(SNAPSHOT_MARK.length), SNAPSHOT_MARK);
      in.reset();
      if (isSnapshot) {
        addSnapshot(in);
      } else {
        addFrames(SceneCsv.read(in, new SceneFolder(file)), from, frames);
      }
    } catch (FileNotFoundException e) {
      throw new UsersMistake("cannot open " + e.getMessage());
    } catch (BadSceneException | IOException | TooManyPairsException e) {
      throw new UsersMistake(file + ": " + e.getMessage());
    }
  }

  private void addFrames(SceneFile scene, long from, int count) throws BadSceneException {
    if (scene.frames().isEmpty()) {
      throw new BadSceneException("there are no bodies to show");
    }
    List<Frame> frames =
        scene.frames().stream().filter(frame -> frame.number() >= from).limit(count).toList();
    if (frames.isEmpty()) {
      throw new BadSceneException(
          "--from is past the last frame, which is " + scene.frames().getLast().number());
    }
    try (var progress = new Progress("frames", frames.size());
        var detector = new FrameDetector(OPTIONS)) {
      for (Frame frame : frames) {
        World world = detector.tick(frame);
        recording.add(
            world, frame.number(), body -> frame.bodies().get((int) world.userData(body)).id());
        progress.step();
      }
    }
    DetectCommand.noteIgnoredColumns(scene, err);
  }

  private void addSnapshot(InputStream in) throws IOException {
    Set<String> storages = new TreeSet<>();
    Snapshot snapshot =
        Snapshot.readFrom(
            in,
            storage -> {
              storages.add(storage);
              return (_, _, _) -> 0;
            });
    try (var world = new World(OPTIONS)) {
      world.restore(snapshot);
      if (world.tickCount() == 0) {
        world.detect();
      }
      recording.add(world);
    }
    for (String storage : storages) {
      String note =
          "the snapshot has no blocks for the storage '" + storage + "', so it shows as air";
      err.println("graze: " + note);
      recording.note(note);
    }
  }
}
