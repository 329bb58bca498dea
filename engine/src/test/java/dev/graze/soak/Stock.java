package dev.graze.soak;

import dev.graze.shape.Shape;
import dev.graze.shape.Voxels;
import dev.graze.testing.Blocks;
import dev.graze.testing.Draw;
import dev.graze.testing.ShapeKind;
import java.util.List;
import org.joml.Vector3i;

/** Shapes of every kind. Bodies share them, and each is replaced in time. */
final class Stock {
  static final Voxels.Storage STORAGE = new Voxels.Storage("ground", Blocks.scattered(1, 2));

  /** The corners of the blocks that voxels may have. */
  static final Vector3i LOW = new Vector3i(-1);

  static final Vector3i HIGH = new Vector3i(0);

  private static final List<ShapeKind> WITH_KERNELS =
      List.of(ShapeKind.SPHERE, ShapeKind.BOX, ShapeKind.CAPSULE);

  private final Shape[] shapes = new Shape[128];
  private final Draw draw;

  Stock(Draw draw) {
    this.draw = draw;
  }

  Shape any() {
    int slot = draw.below(shapes.length);
    if (shapes[slot] == null || draw.oneIn(50)) {
      shapes[slot] = make(draw.oneIn(40) ? 4 : 1);
    }
    return shapes[slot];
  }

  private Shape make(float width) {
    if (draw.oneIn(60)) {
      return Voxels.backedBy(0.4f * width, Blocks.PALETTE, STORAGE, LOW, HIGH);
    }
    if (draw.oneIn(20)) {
      return Blocks.clump(draw, 0.4f * width);
    }
    return draw.oneOf(draw.oneIn(2) ? ShapeKind.ALL : WITH_KERNELS).draw(draw, width);
  }
}
