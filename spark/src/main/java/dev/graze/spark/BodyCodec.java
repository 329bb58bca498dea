package dev.graze.spark;

import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.graze.files.Body;
import dev.graze.shape.Box;
import dev.graze.shape.Capsule;
import dev.graze.shape.Cone;
import dev.graze.shape.Cylinder;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import java.util.OptionalLong;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;

/** A body as bytes, with every bit kept: 29 for a sphere and 53 for a turned box, plus the id. */
final class BodyCodec {
  private static final int SPHERE = 0;
  private static final int BOX = 1;
  private static final int CAPSULE = 2;
  private static final int CYLINDER = 3;
  private static final int CONE = 4;
  private static final int KIND_BITS = 7;
  private static final int STATIC = 8;
  private static final int TURNED = 16;
  private static final int FRAMED = 32;

  private static final Quaternionfc NO_ROTATION = new Quaternionf();

  private BodyCodec() {}

  static void write(Body body, Output out) {
    Quaternionfc rotation = body.rotation();
    boolean isTurned = !NO_ROTATION.equals(rotation);
    int flags =
        (body.isStatic() ? STATIC : 0)
            | (isTurned ? TURNED : 0)
            | (body.frame().isPresent() ? FRAMED : 0);
    switch (body.shape()) {
      case Sphere(float radius) -> writeShape(out, flags | SPHERE, radius);
      case Box(float x, float y, float z) -> writeShape(out, flags | BOX, x, y, z);
      case Capsule(float radius, float y) -> writeShape(out, flags | CAPSULE, radius, y);
      case Cylinder(float radius, float y) -> writeShape(out, flags | CYLINDER, radius, y);
      case Cone(float radius, float y) -> writeShape(out, flags | CONE, radius, y);
      default -> throw new IllegalArgumentException("cannot pack " + body.shape());
    }
    out.writeString(body.id());
    if (body.frame().isPresent()) {
      out.writeVarLong(body.frame().getAsLong(), false);
    }
    out.writeDouble(body.position().x());
    out.writeDouble(body.position().y());
    out.writeDouble(body.position().z());
    if (isTurned) {
      out.writeFloats(new float[] {rotation.x(), rotation.y(), rotation.z(), rotation.w()});
    }
  }

  private static void writeShape(Output out, int flags, float... sizes) {
    out.writeByte(flags);
    out.writeFloats(sizes);
  }

  static Body read(Input in) {
    int flags = in.readByte();
    Shape shape =
        switch (flags & KIND_BITS) {
          case SPHERE -> new Sphere(in.readFloat());
          case BOX -> new Box(in.readFloat(), in.readFloat(), in.readFloat());
          case CAPSULE -> new Capsule(in.readFloat(), in.readFloat());
          case CYLINDER -> new Cylinder(in.readFloat(), in.readFloat());
          case CONE -> new Cone(in.readFloat(), in.readFloat());
          default -> throw new IllegalStateException("these bytes are not a body");
        };
    return new Body(
        in.readString(),
        (flags & FRAMED) == 0 ? OptionalLong.empty() : OptionalLong.of(in.readVarLong(false)),
        shape,
        new Vector3d(in.readDouble(), in.readDouble(), in.readDouble()),
        (flags & TURNED) == 0
            ? NO_ROTATION
            : new Quaternionf(in.readFloat(), in.readFloat(), in.readFloat(), in.readFloat()),
        (flags & STATIC) != 0);
  }

  static boolean hasMore(Input in) {
    return in.position() < in.limit();
  }
}
