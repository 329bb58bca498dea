/**
 * Promises that only a fresh JVM can show: no garbage, a bounded heap, and missing JVM features.
 */
package dev.graze.jvm;
