package dev.graze.arena.load;

import java.util.List;

/**
 * The answer of a load test.
 *
 * @param trial the one to show: of a search, the largest that held the rate, or else the last
 * @param search every finished trial of a search, in order; empty if there was none
 * @param interrupted whether the user stopped the test
 */
public record Findings(Trial trial, List<Figures> search, boolean interrupted) {}
