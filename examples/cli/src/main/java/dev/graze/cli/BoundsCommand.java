package dev.graze.cli;

import dev.graze.geometry.AlignedBox;
import dev.graze.geometry.BoundingSphere;
import dev.graze.geometry.OrientedBox;
import dev.graze.meshfiles.BadFileException;
import dev.graze.meshfiles.MeshFile;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Parameters;

@Command(name = "bounds", description = "Prints the bounding volumes of a mesh file.")
final class BoundsCommand implements Callable<Integer> {
  /** As many digits as a mesh's floats hold. */
  private static final MathContext DIGITS = MathContext.DECIMAL32;

  private final Writer out;

  @Parameters(paramLabel = "MESH", description = "An .obj, .stl, .gltf or .glb file.")
  Path file = Path.of("");

  BoundsCommand(Writer out) {
    this.out = out;
  }

  @Override
  public Integer call() throws UsersMistake, IOException {
    MeshFile mesh;
    try {
      mesh = MeshFile.read(file);
    } catch (BadFileException e) {
      throw new UsersMistake(String.valueOf(e.getMessage()));
    }
    float[] points = mesh.vertices();
    out.write(
        "%s vertices, %s triangles\n".formatted(points.length / 3, mesh.triangles().length / 3)
            + describe(new AlignedBox().fit(points))
            + describe(new OrientedBox().fit(points))
            + describe("sphere about the centre", new BoundingSphere().fitAboutCentre(points))
            + describe("minimum sphere", new BoundingSphere().fitMinimum(points)));
    out.flush();
    return ExitCode.OK;
  }

  private static String describe(AlignedBox box) {
    return "\naxis-aligned box\n"
        + line("min", box.min(new Vector3d()))
        + line("max", box.max(new Vector3d()))
        + line("size", box.max(new Vector3d()).sub(box.min(new Vector3d())))
        + line("volume", box.volume());
  }

  private static String describe(OrientedBox box) {
    Quaternionf turn = box.rotation(new Quaternionf());
    return "\noriented box\n"
        + line("centre", box.centre(new Vector3d()))
        + line("half extents", box.halfExtents(new Vector3d()))
        + line("rotation xyzw", turn.x, turn.y, turn.z, turn.w)
        + line("volume", box.volume());
  }

  private static String describe(String name, BoundingSphere sphere) {
    return "\n%s\n".formatted(name)
        + line("centre", sphere.centre(new Vector3d()))
        + line("radius", sphere.radius())
        + line("volume", sphere.volume());
  }

  private static String line(String label, Vector3d vector) {
    return line(label, vector.x, vector.y, vector.z);
  }

  private static String line(String label, double... numbers) {
    return Arrays.stream(numbers)
        .mapToObj(number -> new BigDecimal(number, DIGITS).stripTrailingZeros().toPlainString())
        .collect(Collectors.joining(" ", "  %-15s".formatted(label), "\n"));
  }
}
