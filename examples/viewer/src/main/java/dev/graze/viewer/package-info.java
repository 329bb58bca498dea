/**
 * Turns worlds into one offline 3D page. Start at {@link dev.graze.viewer.Recording}. The page's
 * own code is among this package's resources.
 */
@NullMarked
package dev.graze.viewer;

import org.jspecify.annotations.NullMarked;
