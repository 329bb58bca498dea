package dev.graze.cli;

import dev.graze.Contacts;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.zip.CRC32C;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** A CRC-32C over every bit of every contact that it is shown, in order. */
final class Checksum {
  private static final int CONTACT_BYTES = 2 * Long.BYTES + 4 * Float.BYTES + 3 * Double.BYTES;

  private final CRC32C crc = new CRC32C();
  private final ByteBuffer bits = ByteBuffer.allocate(CONTACT_BYTES);
  private final Vector3f normal = new Vector3f();
  private final Vector3d point = new Vector3d();

  void add(Contacts contacts) {
    for (int i = 0; i < contacts.size(); i++) {
      contacts.normal(i, normal);
      contacts.point(i, point);
      bits.clear().putLong(contacts.a(i)).putLong(contacts.b(i)).putFloat(contacts.depth(i));
      bits.putFloat(normal.x).putFloat(normal.y).putFloat(normal.z);
      bits.putDouble(point.x).putDouble(point.y).putDouble(point.z);
      crc.update(bits.flip());
    }
  }

  @Override
  public String toString() {
    return HexFormat.of().toHexDigits((int) crc.getValue());
  }
}
