/** Move-and-slide, on known shapes and on generated levels. */
package dev.graze.walking;
