package dev.graze.testing;

import dev.graze.BoxArrays;
import dev.graze.SphereArrays;
import dev.graze.shape.Box;
import dev.graze.shape.Sphere;
import java.util.List;

/** Placed shapes laid out as {@link dev.graze.OverlapTester} takes them. */
public final class ShapeArrays {
  private ShapeArrays() {}

  public static SphereArrays spheres(List<Placed> spheres) {
    float[] radii = new float[spheres.size()];
    for (int i = 0; i < radii.length; i++) {
      radii[i] = ((Sphere) spheres.get(i).shape()).radius();
    }
    return new SphereArrays(PoseArrays.positions(spheres), radii);
  }

  public static BoxArrays boxes(List<Placed> boxes) {
    float[] halfExtents = new float[3 * boxes.size()];
    int next = 0;
    for (Placed placed : boxes) {
      Box box = (Box) placed.shape();
      halfExtents[next++] = box.halfX();
      halfExtents[next++] = box.halfY();
      halfExtents[next++] = box.halfZ();
    }
    return new BoxArrays(PoseArrays.positions(boxes), PoseArrays.rotations(boxes), halfExtents);
  }
}
