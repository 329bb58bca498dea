package dev.graze.arena.loop;

import dev.graze.arena.loop.Command.Action;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import org.agrona.BitUtil;
import org.agrona.MutableDirectBuffer;
import org.agrona.concurrent.AtomicBuffer;
import org.agrona.concurrent.MessageHandler;
import org.agrona.concurrent.UnsafeBuffer;
import org.agrona.concurrent.ringbuffer.OneToOneRingBuffer;
import org.agrona.concurrent.ringbuffer.RecordDescriptor;
import org.agrona.concurrent.ringbuffer.RingBuffer;
import org.agrona.concurrent.ringbuffer.RingBufferDescriptor;

/** Carries commands from one thread to another, in order, with no lock and no garbage. */
public final class CommandQueue {
  private static final Action[] ACTIONS = Action.values();
  private static final int COMMAND_TYPE = 1;

  private static final int ACTION = 0;
  private static final int PLAYER = 4;
  private static final int HEADING = 8;
  private static final int PITCH = 12;
  private static final int SEEN_TICK = 16;
  private static final int LENGTH = 24;
  private static final int RECORD = RecordDescriptor.HEADER_LENGTH + LENGTH;

  private final RingBuffer ring;
  private final Command received = new Command();
  private final MessageHandler decoder = (_, buffer, at, _) -> decode(buffer, at);
  private Consumer<Command> receiver = _ -> {};

  /** Creates a queue with room for at least this many commands. */
  public CommandQueue(int commands) {
    int bytes = BitUtil.findNextPositivePowerOfTwo((commands + 1) * RECORD);
    // The ring refuses a message that is over an eighth of its size.
    int capacity = Math.max(bytes, BitUtil.findNextPositivePowerOfTwo(8 * LENGTH));
    ring =
        new OneToOneRingBuffer(
            new UnsafeBuffer(
                ByteBuffer.allocateDirect(capacity + RingBufferDescriptor.TRAILER_LENGTH)));
  }

  /** Returns how many commands fit. */
  public int capacity() {
    // The ring keeps room for the header after its last record.
    return ring.capacity() / RECORD - 1;
  }

  /** Copies a command in, or returns false if the queue is full. The sender must then try again. */
  @SuppressWarnings("EnumOrdinal") // Both ends are in one process.
  public boolean offer(Command command) {
    int at = ring.tryClaim(COMMAND_TYPE, LENGTH);
    if (at == RingBuffer.INSUFFICIENT_CAPACITY) {
      return false;
    }
    AtomicBuffer buffer = ring.buffer();
    buffer.putInt(at + ACTION, command.action.ordinal());
    buffer.putInt(at + PLAYER, command.player);
    buffer.putFloat(at + HEADING, command.heading);
    buffer.putFloat(at + PITCH, command.pitch);
    buffer.putDouble(at + SEEN_TICK, command.seenTick);
    ring.commit(at);
    return true;
  }

  /**
   * Hands over the waiting commands, and returns how many: one queueful at most, however busy the
   * sender.
   */
  public int drain(Consumer<Command> receiver) {
    this.receiver = receiver;
    // A read stops at the end of the ring, so a second one gets what has wrapped round.
    int first = ring.read(decoder);
    return first + ring.read(decoder, capacity() - first);
  }

  private void decode(MutableDirectBuffer buffer, int at) {
    received.action = ACTIONS[buffer.getInt(at + ACTION)];
    received.player = buffer.getInt(at + PLAYER);
    received.heading = buffer.getFloat(at + HEADING);
    received.pitch = buffer.getFloat(at + PITCH);
    received.seenTick = buffer.getDouble(at + SEEN_TICK);
    receiver.accept(received);
  }
}
