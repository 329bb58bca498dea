/** Turns sorted candidate pairs into this tick's contacts and events. */
@NullMarked
package dev.graze.internal.contact;

import org.jspecify.annotations.NullMarked;
