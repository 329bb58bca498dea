package dev.graze.internal.snapshot;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;

/**
 * Reads what {@link Output} wrote. No number is handed out before its chunk's checksum has passed,
 * and no array grows ahead of its data, so a false length costs no memory.
 */
final class Input {
  private static final int FIRST_ROOM = 1024;

  private final InputStream stream;
  private final CRC32C checksum = new CRC32C();
  private final ByteBuffer chunk = ByteBuffer.allocate(Format.CHUNK + Integer.BYTES);

  Input(InputStream stream) {
    this.stream = stream;
    if (fetch(Long.BYTES).getLong() != Format.MAGIC) {
      throw new FormatException("this is not a Graze snapshot");
    }
    int version = fetch(Integer.BYTES).getInt();
    if (version > Format.VERSION) {
      throw new FormatException(
          "the snapshot has format version "
              + version
              + ", and this Graze reads up to "
              + Format.VERSION
              + "; use a newer Graze");
    }
    require(version > 0, "its format version is not positive");
  }

  static void require(boolean condition, String otherwise) {
    if (!condition) {
      throw FormatException.corrupt(otherwise);
    }
  }

  /** Returns a byte from 0 up to a most. */
  int getByte(int most) {
    int value = data(Byte.BYTES).get();
    require(value >= 0 && value <= most, "a tag or flag is unknown");
    return value;
  }

  boolean getBoolean() {
    return getByte(1) == 1;
  }

  char getChar() {
    return data(Character.BYTES).getChar();
  }

  int getInt() {
    return data(Integer.BYTES).getInt();
  }

  /** Returns a count or a number from 0 to below a bound. */
  int getBelow(int bound) {
    int value = getInt();
    require(value >= 0 && value < bound, "a count or a reference is out of range");
    return value;
  }

  int getCount() {
    return getBelow(Integer.MAX_VALUE);
  }

  long getLong() {
    return data(Long.BYTES).getLong();
  }

  float getFloat() {
    float value = data(Float.BYTES).getFloat();
    require(Float.isFinite(value), "a number is not finite");
    return value;
  }

  double getDouble() {
    double value = data(Double.BYTES).getDouble();
    require(Double.isFinite(value), "a number is not finite");
    return value;
  }

  void getFloats(float[] values, int from, int count) {
    for (int i = from; i < from + count; i++) {
      values[i] = getFloat();
    }
  }

  float[] getFloatArray() {
    int length = getCount();
    float[] values = new float[0];
    while (values.length < length) {
      int read = values.length;
      values = Arrays.copyOf(values, (int) Math.min(length, 2L * read + FIRST_ROOM));
      getFloats(values, read, values.length - read);
    }
    return values;
  }

  int[] getIntArray() {
    IntStream.Builder values = IntStream.builder();
    for (int left = getCount(); left > 0; left--) {
      values.add(getInt());
    }
    return values.build().toArray();
  }

  /** Reads the chunk that ends a snapshot, and not a byte more. */
  void finish() {
    require(!chunk.hasRemaining() && nextChunk() == 0, "it goes on past its end");
  }

  private ByteBuffer data(int bytes) {
    if (chunk.remaining() < bytes) {
      require(!chunk.hasRemaining() && nextChunk() >= bytes, "it ends before its contents do");
    }
    return chunk;
  }

  private int nextChunk() {
    int length = fetch(Integer.BYTES).getInt();
    require(length >= 0 && length <= Format.CHUNK, "a chunk's length is out of range");
    checksum.update(chunk.array(), 0, Integer.BYTES);
    int stored = fetch(length + Integer.BYTES).getInt(length);
    checksum.update(chunk.array(), 0, length);
    require(stored == (int) checksum.getValue(), "a checksum does not match");
    chunk.limit(length);
    return length;
  }

  private ByteBuffer fetch(int bytes) {
    try {
      if (stream.readNBytes(chunk.array(), 0, bytes) < bytes) {
        throw new FormatException("the snapshot is cut short");
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    return chunk.clear().limit(bytes);
  }
}
