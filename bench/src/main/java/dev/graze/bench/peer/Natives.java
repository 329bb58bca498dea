package dev.graze.bench.peer;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;

/** Native objects and memory that last as long as a peer's world. */
final class Natives implements AutoCloseable {
  final Arena arena = Arena.ofConfined();

  private final Deque<Runnable> releases = new ArrayDeque<>();

  /** Returns an object, which is released before those that were kept earlier. */
  <T> T keep(T object, Consumer<? super T> release) {
    releases.push(() -> release.accept(object));
    return object;
  }

  /** Returns the memory of a native object, for the fields that its binding cannot set. */
  @SuppressWarnings("restricted")
  static MemorySegment view(long address, long bytes) {
    return MemorySegment.ofAddress(address).reinterpret(bytes);
  }

  @Override
  public void close() {
    releases.forEach(Runnable::run);
    arena.close();
  }
}
