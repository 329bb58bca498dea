/** The data behind meshes. */
@NullMarked
package dev.graze.internal.surface;

import org.jspecify.annotations.NullMarked;
