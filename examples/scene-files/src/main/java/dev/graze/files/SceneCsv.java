package dev.graze.files;

import java.io.IOException;
import java.io.InputStream;

/** Reads a scene from CSV. docs/command-line.md describes the format. */
public final class SceneCsv {
  private SceneCsv() {}

  /**
   * Reads a whole scene, in one pass, so that the stream may be a pipe.
   *
   * @param shapes supplies the hulls, meshes and height fields
   * @throws BadSceneException at the first fault
   */
  public static SceneFile read(InputStream file, ShapeFiles shapes)
      throws IOException, BadSceneException {
    var bodies = new CsvBodies(file, shapes);
    var sorter = new FrameSorter(bodies.header().has(Column.FRAME));
    for (Body body = bodies.next(); body != null; body = bodies.next()) {
      sorter.add(body, bodies.line());
    }
    return new SceneFile(sorter.hasFrames(), sorter.frames(), bodies.header().ignoredColumns());
  }
}
