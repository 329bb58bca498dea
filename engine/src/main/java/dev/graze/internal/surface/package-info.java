/** The triangles of meshes and height fields, with their trees. */
@NullMarked
package dev.graze.internal.surface;

import org.jspecify.annotations.NullMarked;
