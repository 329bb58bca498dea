/** The shapes that a body can have. One shape may serve any number of bodies and worlds. */
@NullMarked
package dev.graze.shape;

import org.jspecify.annotations.NullMarked;
