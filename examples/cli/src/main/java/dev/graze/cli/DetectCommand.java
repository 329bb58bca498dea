package dev.graze.cli;

import dev.graze.WorldOptions;
import dev.graze.files.BadSceneException;
import dev.graze.files.Frame;
import dev.graze.files.FrameContacts;
import dev.graze.files.FrameDetector;
import dev.graze.files.ResultCsv;
import dev.graze.files.SceneCsv;
import dev.graze.files.SceneFile;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "detect", description = "Prints the contacts of a scene file as CSV.")
final class DetectCommand implements Callable<Integer> {
  private final Writer out;
  private final PrintWriter err;

  @Parameters(paramLabel = "FILE", description = "CSV with a header such as id,shape,x,y,z,radius.")
  String file = "";

  @Option(names = "--events", description = "Prints begin and end events instead.")
  boolean events;

  DetectCommand(Writer out, PrintWriter err) {
    this.out = out;
    this.err = err;
  }

  @Override
  public Integer call() throws UsersMistake, IOException {
    SceneFile scene;
    List<FrameContacts> contacts;
    try (var in = new FileInputStream(file)) {
      scene = SceneCsv.read(in, new SceneFolder(Path.of(file)));
      // Nothing is printed until every frame has passed, so that a fault leaves no partial result.
      contacts = detect(scene.frames());
    } catch (FileNotFoundException e) {
      throw new UsersMistake("cannot open " + e.getMessage());
    } catch (BadSceneException | IOException e) {
      throw new UsersMistake(file + ": " + e.getMessage());
    }
    noteIgnoredColumns(scene, err);
    if (events) {
      ResultCsv.writeEvents(contacts, out);
    } else {
      ResultCsv.writeContacts(contacts, scene.hasFrames(), out);
    }
    return ExitCode.OK;
  }

  static void noteIgnoredColumns(SceneFile scene, PrintWriter err) {
    if (!scene.ignoredColumns().isEmpty()) {
      err.println("graze: ignoring unknown columns: " + String.join(", ", scene.ignoredColumns()));
    }
  }

  private static List<FrameContacts> detect(List<Frame> frames) throws BadSceneException {
    List<FrameContacts> contacts = new ArrayList<>();
    // The frames warm the kernels as fast as the warm-up would, and a small file never needs them
    // hot.
    try (var progress = new Progress("frames", frames.size());
        var detector = new FrameDetector(WorldOptions.DEFAULT.withWarmUp(false))) {
      for (Frame frame : frames) {
        contacts.add(detector.detect(frame));
        progress.step();
      }
    }
    return contacts;
  }
}
