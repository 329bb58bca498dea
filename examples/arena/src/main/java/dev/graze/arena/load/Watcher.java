package dev.graze.arena.load;

/** Is told how a load test is going, on the thread that started it. */
public interface Watcher {
  /** Says that a warm-up or a timed run begins, and how many steps it has. */
  void begin(String task, long steps);

  /** Says how many steps are done, and how many deadlines have been missed in them. */
  void advance(long steps, long missedDeadlines);
}
