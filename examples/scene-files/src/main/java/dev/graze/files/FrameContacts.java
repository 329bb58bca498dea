package dev.graze.files;

import java.util.List;

/**
 * The contacts of one frame.
 *
 * @param contacts sorted by their ids; a pair with a mesh or a height field may have several
 */
public record FrameContacts(long frame, List<Contact> contacts) {}
