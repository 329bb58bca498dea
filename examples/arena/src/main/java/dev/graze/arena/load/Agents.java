package dev.graze.arena.load;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.agrona.CloseHelper;
import org.agrona.LangUtil;
import org.agrona.concurrent.Agent;
import org.agrona.concurrent.AgentRunner;
import org.agrona.concurrent.IdleStrategy;
import org.jspecify.annotations.Nullable;

/** Agents on threads of their own. Closing waits for them, and throws the first failure of any. */
final class Agents implements AutoCloseable {
  private final List<AgentRunner> runners = new ArrayList<>();
  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

  void start(Agent agent, IdleStrategy idle) {
    var runner = new AgentRunner(idle, error -> failure.compareAndSet(null, error), null, agent);
    runners.add(runner);
    AgentRunner.startOnThread(runner);
  }

  boolean haveFailed() {
    return failure.get() != null;
  }

  @Override
  public void close() {
    CloseHelper.closeAll(runners);
    Throwable first = failure.get();
    if (first != null) {
      LangUtil.rethrowUnchecked(first);
    }
  }
}
