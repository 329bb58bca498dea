package dev.graze.viewer;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonSerializer;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.zip.GZIPOutputStream;
import org.joml.Vector3dc;

/** Packs three.js, the page's own code and a recording into one HTML file. */
final class Page {
  private static final String THREE = "/META-INF/resources/webjars/three/0.181.1/";
  private static final List<String> SCRIPTS =
      List.of(
          "main.js",
          "data.js",
          "frame.js",
          "stage.js",
          "instances.js",
          "materials.js",
          "solids.js",
          "marks.js",
          "details.js");

  /** Gson escapes angle brackets, so no text can end the script element that holds it. */
  private static final Gson JSON =
      new GsonBuilder()
          .registerTypeHierarchyAdapter(
              Vector3dc.class,
              (JsonSerializer<Vector3dc>)
                  (v, _, json) -> json.serialize(List.of(v.x(), v.y(), v.z())))
          .create();

  private Page() {}

  static void write(Object index, Data data, Path file) throws IOException {
    Path draft = file.resolveSibling(".graze-" + UUID.randomUUID() + ".tmp");
    // This covers Ctrl-C.
    draft.toFile().deleteOnExit();
    try {
      if (Files.isRegularFile(file)) {
        // A page that was private stays so.
        Files.copy(file, draft, StandardCopyOption.COPY_ATTRIBUTES);
      }
      writeDraft(index, data, draft);
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static void writeDraft(Object index, Data data, Path draft) throws IOException {
    String[] aroundData =
        resource("page.html")
            .replace("{{licence}}", resource(THREE + "LICENSE"))
            .replace("{{style}}", resource("page.css"))
            .replace("{{imports}}", JSON.toJson(Map.of("imports", modules())))
            .split("\\{\\{data}}", -1);
    Files.writeString(draft, aroundData[0].replace("{{index}}", JSON.toJson(index)));
    try (OutputStream file =
            new BufferedOutputStream(Files.newOutputStream(draft, StandardOpenOption.APPEND));
        var packed = new GZIPOutputStream(Base64.getEncoder().wrap(file), 1 << 16)) {
      data.writeTo(packed);
    }
    Files.writeString(draft, aroundData[1], StandardOpenOption.APPEND);
  }

  /** Returns each module as a data URL, by the name under which the others import it. */
  private static Map<String, String> modules() throws IOException {
    Map<String, String> modules = new LinkedHashMap<>();
    modules.put("three", module(THREE + "build/three.module.min.js"));
    modules.put("three.core.min.js", module(THREE + "build/three.core.min.js"));
    modules.put("OrbitControls.js", module(THREE + "examples/jsm/controls/OrbitControls.js"));
    for (String script : SCRIPTS) {
      modules.put(script, module(script));
    }
    return modules;
  }

  private static String module(String path) throws IOException {
    // A data URL has no folder, so relative imports become names in the import map.
    String source = resource(path).replaceAll("(from ?['\"])\\./", "$1");
    return "data:text/javascript;base64,"
        + Base64.getEncoder().encodeToString(source.getBytes(UTF_8));
  }

  private static String resource(String path) throws IOException {
    try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(path), path)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
