/**
 * Shapes from files. {@link dev.graze.meshfiles.MeshFile} reads OBJ, STL and glTF, {@link
 * dev.graze.meshfiles.HeightMap} reads PNG, and {@link dev.graze.meshfiles.ShapeLibrary} makes
 * shared shapes of them. docs/command-line.md says what is read from each format.
 */
@NullMarked
package dev.graze.meshfiles;

import org.jspecify.annotations.NullMarked;
