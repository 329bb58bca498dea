/**
 * Slow, plain geometry in doubles that says what the engine should have answered. It shares no code
 * with the engine and knows only its shapes and results.
 *
 * <p>A new shape needs a {@link dev.graze.reference.Solid} and its cases in {@link
 * dev.graze.reference.Separation}; the judging of contacts is the same for every convex shape.
 */
package dev.graze.reference;
