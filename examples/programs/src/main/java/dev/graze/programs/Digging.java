package dev.graze.programs;

import dev.graze.Hits;
import dev.graze.Query;
import dev.graze.World;
import dev.graze.shape.Block;
import dev.graze.shape.BlockSource;
import dev.graze.shape.Box;
import dev.graze.shape.Voxels;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3i;

/** A player digs down through a block world, under a crate that was at rest. */
public final class Digging {
  private static final int AIR = 0;
  private static final int STONE = 1;
  private static final int DIRT = 2;
  private static final int PAVING = 3;
  private static final List<String> NAMES = List.of("air", "stone", "dirt", "paving");
  private static final List<Block> PALETTE = List.of(Block.AIR, Block.FULL, Block.FULL, Block.SLAB);

  private final World world = new World();
  private final Query query = world.newQuery();

  void main() {
    BlockSource layers = (_, y, _) -> y == 0 ? PAVING : y == -1 ? DIRT : STONE;
    var blocks = Voxels.copyOf(1, PALETTE, layers, new Vector3i(-32), new Vector3i(31, 0, 31));
    long ground = world.addStatic(blocks, new Vector3d());
    long crate = world.add(new Box(0.25f, 0.25f, 0.25f), new Vector3d(4.5, 0.74, -2.5));
    IO.println("contacts: " + world.detect().size());

    query.ignore(crate);
    for (int i = 0; i < 3; i++) {
      dig(ground, new Vector3d(4.5, 2, -2.5), new Vector3d(0, -1, 0));
    }
    IO.println("contacts: " + world.detect().size());
  }

  private void dig(long ground, Vector3d eye, Vector3d aim) {
    Hits hits = query.rayClosest(eye, aim, 5);
    var cell = new Vector3i();
    if (!hits.isEmpty()
        && hits.body(0) == ground
        && world.findBlock(ground, hits.point(0, new Vector3d()), cell)) {
      world.setBlock(ground, cell.x, cell.y, cell.z, AIR);
      IO.println(
          "dug " + NAMES.get(hits.part(0)) + " at " + cell.x + ", " + cell.y + ", " + cell.z);
    }
  }
}
