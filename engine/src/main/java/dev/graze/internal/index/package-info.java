/** Trees over a changing set of boxes, which are brought up to date when they are next searched. */
@NullMarked
package dev.graze.internal.index;

import org.jspecify.annotations.NullMarked;
