package dev.graze.files;

import java.util.List;

/**
 * The contacts of one frame.
 *
 * @param contacts sorted by their ids
 */
public record FrameContacts(long frame, List<Contact> contacts) {}
