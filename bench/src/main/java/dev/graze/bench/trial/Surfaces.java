package dev.graze.bench.trial;

import dev.graze.shape.HeightField;
import dev.graze.shape.Mesh;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.agrona.collections.IntArrayList;
import org.joml.Vector3d;

/** Generated meshes and terrain, which are the same on every JVM. */
public final class Surfaces {
  /** The length of a model's longest side. */
  public static final float MODEL_SIZE = 10;

  private static final int ROOM_SIDE = 12;
  private static final int STOREY_HEIGHT = 5;

  private Surfaces() {}

  /** Returns a closed, lumpy ring of {@code 14 * detail * detail} triangles, as a scan might be. */
  public static Mesh model(int detail) {
    int along = 7 * detail / 2;
    int around = 2 * detail;
    var builder = new Builder();
    builder.sheet(
        along,
        around,
        (i, j) -> {
          double u = 2 * Math.PI * (i % along) / along;
          double v = 2 * Math.PI * (j % around) / around;
          double tube = 1.6 + 0.4 * sin(3 * u + 2 * v) + 0.1 * sin(11 * u) * sin(7 * v);
          double reach = 2.8 + tube * StrictMath.cos(v);
          return new Vector3d(
              reach * sin(u), 1.5 * tube * sin(v) + sin(2 * u), reach * StrictMath.cos(u));
        });
    return fitted(builder.vertices(), builder.triangles.toIntArray());
  }

  /** Returns a mesh centred on the origin, and scaled to {@link #MODEL_SIZE}. */
  public static Mesh fitted(float[] vertices, int[] triangles) {
    var min = new Vector3d();
    var max = new Vector3d();
    new Mesh(vertices, triangles).localBounds(min, max);
    Vector3d extent = max.sub(min, new Vector3d());
    double scale = MODEL_SIZE / extent.get(extent.maxComponent());
    var fitted = new float[vertices.length];
    for (int i = 0; i < fitted.length; i++) {
      fitted[i] = (float) (scale * (vertices[i] - (min.get(i % 3) + max.get(i % 3)) / 2));
    }
    return new Mesh(fitted, triangles);
  }

  /** Returns two storeys of a square of rooms, with tiled floors, walls, pillars and stairs. */
  public static Mesh level(int roomsInRow, long seed) {
    var random = new SplittableRandom(seed);
    var builder = new Builder();
    for (int room = 0; room < 2 * roomsInRow * roomsInRow; room++) {
      int cell = room / 2;
      int row = cell / roomsInRow;
      var corner = new Vector3d(cell % roomsInRow, room % 2, row);
      addRoom(builder, corner.mul(ROOM_SIDE, STOREY_HEIGHT, ROOM_SIDE), random);
    }
    return new Mesh(builder.vertices(), builder.triangles.toIntArray());
  }

  private static void addRoom(Builder builder, Vector3d corner, SplittableRandom random) {
    builder.sheet(
        ROOM_SIDE / 3, ROOM_SIDE / 3, (i, j) -> new Vector3d(3 * j, 0, 3 * i).add(corner));
    builder.block(corner, 0, 0, new Vector3d(ROOM_SIDE - 3, STOREY_HEIGHT - 1, 0.3));
    builder.block(corner, 0, 3, new Vector3d(0.3, STOREY_HEIGHT - 1, ROOM_SIDE - 3));
    double stairs = random.nextDouble(1, 6);
    for (int step = 0; step < 8; step++) {
      builder.block(corner, stairs + 0.4 * step, 1, new Vector3d(0.4, 0.2 * (step + 1), 3));
    }
    for (int pillar = 0; pillar < 2; pillar++) {
      Vector3d foot = new Vector3d(random.nextDouble(2, 11), 0, random.nextDouble(5, 11));
      int sides = 16;
      builder.sheet(
          sides,
          1,
          (i, j) ->
              new Vector3d(0.5, j * STOREY_HEIGHT, 0)
                  .rotateY(2 * Math.PI * (i % sides) / sides)
                  .add(foot)
                  .add(corner));
    }
  }

  /** Returns a square of hills, with cells one unit wide. */
  public static HeightField field(int samples) {
    var heights = new float[samples * samples];
    for (int i = 0; i < heights.length; i++) {
      int x = i % samples;
      int z = i / samples;
      heights[i] = (float) (6 * sin(0.04 * x) * sin(0.05 * z) + 0.4 * sin(0.5 * x + sin(0.4 * z)));
    }
    return new HeightField(heights, samples, 1, 1);
  }

  private static double sin(double angle) {
    return StrictMath.sin(angle);
  }

  private static final class Builder {
    private final List<Vector3d> points = new ArrayList<>();
    private final IntArrayList triangles = new IntArrayList();

    /** Adds a grid of quads, which face along the first way crossed with the second. */
    void sheet(int first, int second, BiFunction<Integer, Integer, Vector3d> vertex) {
      for (int i = 0; i <= first; i++) {
        for (int j = 0; j <= second; j++) {
          int at = points.size();
          int next = at + second + 1;
          if (i < first && j < second) {
            IntStream.of(at, next, next + 1, at, next + 1, at + 1).forEach(triangles::addInt);
          }
          points.add(vertex.apply(i, j));
        }
      }
    }

    /** Adds the top and sides of a box that stands on a room's floor. */
    void block(Vector3d room, double x, double z, Vector3d size) {
      Vector3d low = new Vector3d(x, 0, z).add(room);
      sheet(1, 1, (i, j) -> new Vector3d(j, 1, i).mul(size).add(low));
      sheet(4, 1, (i, j) -> new Vector3d(i >> 1 & 1, j, (i + 1) >> 1 & 1).mul(size).add(low));
    }

    float[] vertices() {
      var vertices = new float[3 * points.size()];
      for (int i = 0; i < vertices.length; i++) {
        vertices[i] = (float) points.get(i / 3).get(i % 3);
      }
      return vertices;
    }
  }
}
