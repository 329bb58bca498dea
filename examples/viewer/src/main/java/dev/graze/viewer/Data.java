package dev.graze.viewer;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A page's arrays, end to end, as the browser's typed arrays read them. Equal arrays are stored
 * once, so whatever stays the same from frame to frame is free.
 */
final class Data {
  /** Where an array lies, in bytes. */
  record Span(long offset, int length) {}

  private final Map<ByteBuffer, Span> spans = new LinkedHashMap<>();
  private long size;

  Span add(int[] values) {
    ByteBuffer bytes = allocate(Integer.BYTES * values.length);
    bytes.asIntBuffer().put(values);
    return add(bytes);
  }

  Span add(float[] values) {
    ByteBuffer bytes = allocate(Float.BYTES * values.length);
    bytes.asFloatBuffer().put(values);
    return add(bytes);
  }

  Span add(double[] values) {
    ByteBuffer bytes = allocate(Double.BYTES * values.length);
    bytes.asDoubleBuffer().put(values);
    return add(bytes);
  }

  private Span add(ByteBuffer bytes) {
    var span = new Span(size, bytes.capacity());
    Span earlier = spans.putIfAbsent(bytes, span);
    if (earlier != null) {
      return earlier;
    }
    size += span.length() + padding(bytes);
    return span;
  }

  long size() {
    return size;
  }

  void writeTo(OutputStream out) throws IOException {
    for (ByteBuffer bytes : spans.keySet()) {
      out.write(bytes.array(), bytes.arrayOffset(), bytes.capacity());
      out.write(new byte[padding(bytes)]);
    }
  }

  private static ByteBuffer allocate(int length) {
    return ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** A typed array must start at a multiple of its element's size. */
  private static int padding(ByteBuffer bytes) {
    return Math.floorMod(-bytes.capacity(), Double.BYTES);
  }
}
