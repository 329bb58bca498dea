/** Short programs to copy from. Start at {@link dev.graze.programs.FirstContact}. */
@NullMarked
package dev.graze.programs;

import org.jspecify.annotations.NullMarked;
