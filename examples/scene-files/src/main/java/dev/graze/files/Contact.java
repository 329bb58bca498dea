package dev.graze.files;

import java.util.Comparator;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/**
 * A contact between two bodies of a frame.
 *
 * @param a the id that sorts first
 * @param normal from a to b
 */
public record Contact(String a, String b, float depth, Vector3fc normal, Vector3dc point) {
  static final Comparator<Contact> BY_IDS =
      Comparator.comparing(Contact::a).thenComparing(Contact::b);
}
