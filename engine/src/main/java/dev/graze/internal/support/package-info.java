/** What every stage uses: vector species, bit sets, sorting, buffer growth and threads. */
@NullMarked
package dev.graze.internal.support;

import org.jspecify.annotations.NullMarked;
