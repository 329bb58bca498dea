/**
 * Slow, plain geometry in doubles that says what the engine should have answered. It shares no code
 * with the engine and knows only its shapes and results.
 *
 * <p>A new convex shape needs a {@link dev.graze.reference.Solid} that knows its farthest points,
 * and any other a list of pieces in {@link dev.graze.reference.Figure}. The judging is the same for
 * all.
 */
package dev.graze.reference;
