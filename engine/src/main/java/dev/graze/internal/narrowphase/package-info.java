/** Exact tests of shape against shape, one pair a vector lane. */
@NullMarked
package dev.graze.internal.narrowphase;

import org.jspecify.annotations.NullMarked;
