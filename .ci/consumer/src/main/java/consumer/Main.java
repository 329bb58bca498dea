package consumer;

import dev.graze.Snapshot;
import dev.graze.World;
import dev.graze.WorldOptions;
import dev.graze.geometry.Frustum;
import dev.graze.shape.Box;
import dev.graze.shape.Sphere;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** Uses each exported package, and the features that need another module at run time. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) throws IOException {
    try (var world = new World(WorldOptions.DEFAULT.withThreads(2).withHistory(2))) {
      long floor = world.addStatic(new Box(50, 1, 50), new Vector3d(0, -1, 0));
      world.add(new Sphere(0.5f), new Vector3d(0, 0.25, 0));
      world.setExcluded(floor, world.add(new Sphere(1), new Vector3d(3, 0, 0)), true);

      var bytes = new ByteArrayOutputStream();
      world.save(new Snapshot()).writeTo(bytes);
      world.restore(Snapshot.readFrom(new ByteArrayInputStream(bytes.toByteArray())));

      float depth = world.detect().depth(0);
      var view = new Frustum().setCamera(new Vector3d(0, 1, 20), new Quaternionf(), 1, 1, 0, 99);
      int seen = world.newQuery().at(1).inFrustum(view).size();
      IO.println(World.class.getModule().getName() + ": " + depth + " deep, " + seen + " seen");
    }
  }
}
