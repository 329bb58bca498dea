package dev.graze.cli;

import dev.graze.scenes.SceneKind;
import dev.graze.viewer.Recording;
import dev.graze.viewer.Region;
import dev.graze.viewer.TooLargeException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "view",
    description = "Writes a scene or a snapshot as one offline 3D page.",
    sortOptions = false,
    sortSynopsis = false)
final class ViewCommand implements Callable<Integer> {
  private static final int DEFAULT_BODIES = 1_000;
  private static final int DEFAULT_FRAMES = 120;

  /** By default a large scene gets fewer frames: this many bodies in all of them together. */
  private static final int DEFAULT_POSES = 500_000;

  private static final int MAX_FRAMES = 100_000;
  private static final String CHOOSE_A_REGION = "show a part with --around X,Y,Z --radius R";

  private final Writer out;
  private final PrintWriter err;

  @Parameters(
      paramLabel = "SCENE-or-FILE",
      description = "A built-in scene as for run, a scene file, or a snapshot.")
  Path input = Path.of("");

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "OUT.html",
      description = "The page to write.")
  Path page = Path.of("");

  @Option(
      names = "--bodies",
      paramLabel = "N",
      description = "A built-in scene's bodies. Default: " + DEFAULT_BODIES + ".")
  @Nullable Integer bodies;

  @Option(names = "--seed", paramLabel = "S", description = "A built-in scene's seed. Default: 1.")
  @Nullable Long seed;

  @Option(names = "--from", paramLabel = "F", description = "The first frame's number.")
  @Nullable Long from;

  @Option(
      names = "--frames",
      paramLabel = "N",
      description = "How many frames. Default: all of a file's, or up to " + DEFAULT_FRAMES + ".")
  @Nullable Integer frames;

  @Option(
      names = "--around",
      paramLabel = "X,Y,Z",
      split = ",",
      hideParamSyntax = true,
      description = "Shows only what is near this point.")
  @Nullable List<Double> around;

  @Option(names = "--radius", paramLabel = "R", description = "How near, for --around.")
  @Nullable Double radius;

  ViewCommand(Writer out, PrintWriter err) {
    this.out = out;
    this.err = err;
  }

  @Override
  public Integer call() throws UsersMistake, IOException {
    Optional<SceneKind> scene =
        Arrays.stream(SceneKind.values())
            .filter(kind -> kind.name().equalsIgnoreCase(input.toString()))
            .findAny();
    if (scene.isEmpty()) {
      checkFile();
    }
    checkPage();
    if (frames != null) {
      RunCommand.checkCount("--frames", frames, MAX_FRAMES);
    }
    // The folders are left out, since a page gets passed around.
    String title = String.valueOf(input.getFileName());
    var recording = new Recording(title, region());
    var recorder = new Recorder(recording, err);
    try {
      if (scene.isPresent()) {
        recordScene(recorder, scene.get());
      } else {
        recorder.addFile(
            input,
            Objects.requireNonNullElse(from, Long.MIN_VALUE),
            Objects.requireNonNullElse(frames, Integer.MAX_VALUE));
      }
    } catch (TooLargeException e) {
      String fewerFrames =
          recording.size() == 0 ? "" : "stop sooner with --frames " + recording.size() + ", or ";
      throw new UsersMistake(e.getMessage() + "; " + fewerFrames + smallerRegion());
    }
    recording.writeTo(page);
    out.write(
        String.format(
            Locale.ROOT,
            "Wrote %s: %,d %s, %.1f MB. Open it in a browser.%n",
            page,
            recording.size(),
            recording.size() == 1 ? "frame" : "frames",
            Files.size(page) / 1e6));
    out.flush();
    return ExitCode.OK;
  }

  private void recordScene(Recorder recorder, SceneKind scene) throws UsersMistake {
    int count = Objects.requireNonNullElse(bodies, DEFAULT_BODIES);
    RunCommand.checkCount("--bodies", count, SceneKind.MAX_BODIES);
    if (around == null && count > Recording.MAX_SHAPES) {
      throw new UsersMistake(
          String.format(
              Locale.ROOT,
              "a page holds at most %,d bodies in a frame; ask for fewer, or %s",
              Recording.MAX_SHAPES,
              CHOOSE_A_REGION));
    }
    long first = Objects.requireNonNullElse(from, 1L);
    RunCommand.checkCount("--from", first, MAX_FRAMES);
    recorder.addScene(
        scene.create(count, Objects.requireNonNullElse(seed, 1L)),
        first,
        Objects.requireNonNullElse(frames, Math.clamp(DEFAULT_POSES / count, 1, DEFAULT_FRAMES)));
  }

  private void checkFile() throws UsersMistake, IOException {
    if (!Files.exists(input)) {
      throw new UsersMistake(
          "there is no file or scene '%s'; the scenes are %s"
              .formatted(input, Arrays.toString(SceneKind.values())));
    }
    if (bodies != null || seed != null) {
      throw new UsersMistake("--bodies and --seed are for built-in scenes, not for files");
    }
    if (Files.exists(page) && Files.isSameFile(page, input)) {
      throw new UsersMistake("the page would overwrite the input, " + input);
    }
  }

  private void checkPage() throws UsersMistake {
    // This also keeps a slip from replacing a mesh or another scene.
    if (!page.toString().matches("(?is).*\\.html?")) {
      throw new UsersMistake("the page's name must end in .html, but is '" + page + "'");
    }
    OutputFiles.checkReplaceable(page);
  }

  private Region region() throws UsersMistake {
    if (around == null && radius == null) {
      return Region.EVERYWHERE;
    }
    if (around == null || radius == null || around.size() != 3) {
      throw new UsersMistake("a region takes both --around X,Y,Z and --radius R");
    }
    try {
      return new Region(new Vector3d(around.get(0), around.get(1), around.get(2)), radius);
    } catch (IllegalArgumentException e) {
      throw new UsersMistake(String.valueOf(e.getMessage()));
    }
  }

  private String smallerRegion() {
    return around == null ? CHOOSE_A_REGION : "choose a smaller --radius";
  }
}
