package dev.graze.arena.load;

import dev.graze.Snapshot;
import java.util.List;
import org.HdrHistogram.Histogram;

/**
 * All that is left of one run of the arena.
 *
 * @param figures what was measured
 * @param tickNanos each tick's time, from when it was due
 * @param timeline the ticks and the heap over time
 * @param snapshot the world after the last tick
 * @param interrupted whether the user stopped it
 */
public record Trial(
    Figures figures,
    Histogram tickNanos,
    List<Timeline.Span> timeline,
    Snapshot snapshot,
    boolean interrupted) {}
