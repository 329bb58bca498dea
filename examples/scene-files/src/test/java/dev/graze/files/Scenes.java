package dev.graze.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.graze.WorldOptions;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Takes a scene's text through the stages. */
final class Scenes {
  private Scenes() {}

  static SceneFile read(String text) throws IOException, BadSceneException {
    return read(text.getBytes(UTF_8));
  }

  static SceneFile read(byte[] bytes) throws IOException, BadSceneException {
    return SceneCsv.read(new ByteArrayInputStream(bytes), ShapeFiles.NONE);
  }

  static List<FrameContacts> detect(String text) throws IOException, BadSceneException {
    List<FrameContacts> contacts = new ArrayList<>();
    try (var detector = new FrameDetector(WorldOptions.DEFAULT.withWarmUp(false))) {
      for (Frame frame : read(text).frames()) {
        contacts.add(detector.detect(frame));
      }
    }
    return contacts;
  }
}
