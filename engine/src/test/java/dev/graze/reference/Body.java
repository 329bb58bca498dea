package dev.graze.reference;

/** What the reference needs to know of a body. */
public record Body(long handle, Solid solid, boolean isStatic, boolean isSensor) {}
