package dev.graze.reference;

import dev.graze.Contacts;
import dev.graze.Hits;
import dev.graze.ShapePair;
import dev.graze.reference.PairJudge.ManifoldPoint;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * What a tick, a query or a {@link ShapePair} said of a piece of a and a piece of b.
 *
 * @param partB {@link #UNNAMED} if b is the subject of a query
 * @param depth negative across a gap
 * @param normal from a to b
 * @param point midway between the surfaces
 * @param manifold null if none was asked for
 */
public record Finding(
    int partA, int partB, double depth, Vec normal, Vec point, List<ManifoldPoint> manifold) {
  public static final int UNNAMED = -1;

  /** Copies all the contacts of a tick. */
  public static List<Finding> readAll(Contacts contacts, boolean manifolds) {
    List<Contact> all = Contact.readAll(contacts, manifolds);
    return IntStream.range(0, all.size())
        .mapToObj(i -> of(contacts.partA(i), contacts.partB(i), all.get(i)))
        .toList();
  }

  /** Copies the hits of a query, whose subject is b. */
  public static List<Finding> readAll(Hits hits) {
    return IntStream.range(0, hits.size()).mapToObj(i -> of(hits, i)).toList();
  }

  /** Copies a pair's details. */
  public static Finding of(ShapePair pair, double depth) {
    Vec onA = Vec.of(pair.pointOnA(new Vector3d()));
    Vec onB = Vec.of(pair.pointOnB(new Vector3d()));
    Vec normal = widen(pair.normal(new Vector3f()));
    return new Finding(pair.partA(), pair.partB(), depth, normal, onA.plus(onB).times(0.5), null);
  }

  private static Finding of(int partA, int partB, Contact contact) {
    return new Finding(
        partA, partB, contact.depth(), contact.normal(), contact.point(), contact.manifold());
  }

  private static Finding of(Hits hits, int i) {
    Vec normal = widen(hits.normal(i, new Vector3f()));
    Vec point = Vec.of(hits.point(i, new Vector3d()));
    return new Finding(hits.part(i), UNNAMED, hits.depth(i), normal, point, null);
  }

  private static Vec widen(Vector3f v) {
    return new Vec(v.x, v.y, v.z);
  }

  /** The same, with a and b exchanged. */
  public Finding flipped() {
    return new Finding(partB, partA, depth, normal.times(-1), point, manifold);
  }

  /** Turns a nearest point on a into what holds midway across the gap. */
  public Finding across(double gap) {
    return new Finding(partA, partB, -gap, normal, point.plus(normal.times(gap / 2)), null);
  }

  public Finding withoutManifold() {
    return new Finding(partA, partB, depth, normal, point, null);
  }
}
