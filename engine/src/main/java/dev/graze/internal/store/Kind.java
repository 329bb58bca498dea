package dev.graze.internal.store;

import dev.graze.shape.Box;
import dev.graze.shape.Capsule;
import dev.graze.shape.Compound;
import dev.graze.shape.Cone;
import dev.graze.shape.Cylinder;
import dev.graze.shape.HeightField;
import dev.graze.shape.Hull;
import dev.graze.shape.Mesh;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import dev.graze.shape.Voxels;

/** The kinds of shape, as the bytes in {@link BodyTable#kinds}. */
public final class Kind {
  public static final byte SPHERE = 0;
  public static final byte CAPSULE = 1;
  public static final byte BOX = 2;
  public static final byte CYLINDER = 3;
  public static final byte CONE = 4;

  /** The kinds from here on are more than their sizes, and may lie off their origin. */
  public static final byte HULL = 5;

  /** Only ever a piece of a mesh or a height field. */
  public static final byte TRIANGLE = 6;

  /** Only ever the subject of a query. */
  public static final byte FRUSTUM = 7;

  /** The kinds from here on are not convex. */
  public static final byte MESH = 8;

  public static final byte HEIGHT_FIELD = 9;
  public static final byte COMPOUND = 10;
  public static final byte VOXELS = 11;

  public static final int COUNT = 12;

  private Kind() {}

  static byte of(Shape shape) {
    return switch (shape) {
      case Sphere _ -> SPHERE;
      case Box _ -> BOX;
      case Capsule _ -> CAPSULE;
      case Cylinder _ -> CYLINDER;
      case Cone _ -> CONE;
      case Hull _ -> HULL;
      case Mesh _ -> MESH;
      case HeightField _ -> HEIGHT_FIELD;
      case Compound _ -> COMPOUND;
      case Voxels _ -> VOXELS;
    };
  }

  public static boolean isConvex(int kind) {
    return kind < MESH;
  }

  /** Says whether a kind is a point or a segment, swept by a radius. */
  public static boolean isRounded(int kind) {
    return kind <= CAPSULE;
  }

  /** Says whether a shape of this kind is described by its three sizes alone. */
  public static boolean isPrimitive(int kind) {
    return kind < HULL;
  }
}
