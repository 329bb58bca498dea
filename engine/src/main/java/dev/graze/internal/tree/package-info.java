/** Wide trees of boxes, and walks through them. Worlds, meshes and compounds all use them. */
@NullMarked
package dev.graze.internal.tree;

import org.jspecify.annotations.NullMarked;
