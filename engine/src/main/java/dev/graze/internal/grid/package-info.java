/** The data behind height fields and voxels, which a world edits in place. */
@NullMarked
package dev.graze.internal.grid;

import org.jspecify.annotations.NullMarked;
