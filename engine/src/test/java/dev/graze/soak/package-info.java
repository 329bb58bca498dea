/** One world under a long run of mixed calls. Start at {@code Soak}. */
package dev.graze.soak;
