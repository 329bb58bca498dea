package dev.graze.scenes;

import dev.graze.shape.Mesh;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A pool of closed, lumpy meshes, each of 168 triangles and 2 to 6 across. */
final class Boulders {
  private static final int POOLED = 16;
  private static final int RINGS = 7;
  private static final int SECTORS = 12;
  private static final double DEEPEST_DENT = 0.25;

  private final Dice dice;
  private final Mesh[] meshes = new Mesh[POOLED];

  Boulders(Dice dice) {
    this.dice = dice;
    Arrays.setAll(meshes, _ -> new Mesh(vertices(dice.between(1.3, 3)), triangles()));
  }

  Mesh draw() {
    return meshes[dice.below(meshes.length)];
  }

  private float[] vertices(double radius) {
    var vertices = new float[3 * (RINGS * SECTORS + 2)];
    for (int ring = 0; ring <= RINGS + 1; ring++) {
      for (int sector = 0; sector < SECTORS; sector++) {
        double fromTop = Math.PI * ring / (RINGS + 1);
        double around = 2 * Math.PI * sector / SECTORS;
        double reach = radius * dice.between(1 - DEEPEST_DENT, 1);
        int at = 3 * vertex(ring, sector);
        vertices[at] = (float) (reach * StrictMath.sin(fromTop) * StrictMath.cos(around));
        vertices[at + 1] = (float) (reach * StrictMath.cos(fromTop));
        vertices[at + 2] = (float) (reach * StrictMath.sin(fromTop) * StrictMath.sin(around));
      }
    }
    return vertices;
  }

  /** Each edge of a ring has one triangle above it and one below. */
  private static int[] triangles() {
    IntStream.Builder corners = IntStream.builder();
    for (int ring = 1; ring <= RINGS; ring++) {
      for (int sector = 0; sector < SECTORS; sector++) {
        int from = vertex(ring, sector);
        int to = vertex(ring, sector + 1);
        corners.add(to).add(from).add(vertex(ring - 1, sector));
        corners.add(from).add(to).add(vertex(ring + 1, sector + 1));
      }
    }
    return corners.build().toArray();
  }

  /** The rings before the first and after the last are the poles, of one vertex each. */
  private static int vertex(int ring, int sector) {
    return Math.clamp(1L + (ring - 1L) * SECTORS + sector % SECTORS, 0, RINGS * SECTORS + 1);
  }
}
