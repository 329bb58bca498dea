package dev.graze.internal.snapshot;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.zip.CRC32C;

/**
 * Writes numbers in checksummed chunks. A failure of the stream is an {@link UncheckedIOException}.
 */
final class Output {
  private final OutputStream stream;
  private final CRC32C checksum = new CRC32C();

  /** A chunk's length, its data, and the checksum of all the lengths and data so far. */
  private final ByteBuffer chunk = ByteBuffer.allocate(Format.CHUNK + 2 * Integer.BYTES);

  Output(OutputStream stream) {
    this.stream = stream;
    chunk.putLong(Format.MAGIC).putInt(Format.VERSION);
    send();
  }

  void putByte(int value) {
    room(Byte.BYTES).put((byte) value);
  }

  void putChar(int value) {
    room(Character.BYTES).putChar((char) value);
  }

  void putInt(int value) {
    room(Integer.BYTES).putInt(value);
  }

  void putLong(long value) {
    room(Long.BYTES).putLong(value);
  }

  void putFloat(float value) {
    room(Float.BYTES).putFloat(value);
  }

  void putDouble(double value) {
    room(Double.BYTES).putDouble(value);
  }

  void putFloats(float[] values, int from, int count) {
    for (int i = from; i < from + count; i++) {
      putFloat(values[i]);
    }
  }

  void putDoubles(double[] values, int from, int count) {
    for (int i = from; i < from + count; i++) {
      putDouble(values[i]);
    }
  }

  void putArray(float[] values) {
    putInt(values.length);
    putFloats(values, 0, values.length);
  }

  void putArray(int[] values) {
    putInt(values.length);
    for (int value : values) {
      putInt(value);
    }
  }

  /** Writes the last data, and the empty chunk that ends a snapshot. */
  void finish() {
    seal();
    seal();
  }

  private ByteBuffer room(int bytes) {
    if (chunk.position() + bytes > Integer.BYTES + Format.CHUNK) {
      seal();
    }
    return chunk;
  }

  private void seal() {
    chunk.putInt(0, chunk.position() - Integer.BYTES);
    checksum.update(chunk.array(), 0, chunk.position());
    chunk.putInt((int) checksum.getValue());
    send();
  }

  private void send() {
    try {
      stream.write(chunk.array(), 0, chunk.position());
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    chunk.position(Integer.BYTES);
  }
}
