/** The bodies: handles, poses, shapes and filters, in parallel arrays. */
@NullMarked
package dev.graze.internal.store;

import org.jspecify.annotations.NullMarked;
