/**
 * Fixtures that the tests share: random shapes, layouts, pairs and edits, a world that checks its
 * own ticks, and fresh JVMs.
 */
package dev.graze.testing;
