/** Tests of every kind of shape, through the public API. */
package dev.graze.shapes;
