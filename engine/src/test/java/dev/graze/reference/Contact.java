package dev.graze.reference;

import dev.graze.Contacts;
import dev.graze.reference.PairJudge.ManifoldPoint;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * A copy of one reported contact. Two are equal only if all their numbers have the same bits.
 *
 * @param manifold null if none was asked for
 */
public record Contact(
    Pair pair, boolean sensor, double depth, Vec normal, Vec point, List<ManifoldPoint> manifold) {
  /** Copies the engine's contacts, in their order. */
  public static List<Contact> readAll(Contacts contacts, boolean manifolds) {
    return IntStream.range(0, contacts.size()).mapToObj(i -> read(contacts, i, manifolds)).toList();
  }

  private static Contact read(Contacts contacts, int i, boolean manifolds) {
    Vector3f normal = contacts.normal(i, new Vector3f());
    return new Contact(
        new Pair(contacts.a(i), contacts.b(i)),
        contacts.isSensor(i),
        contacts.depth(i),
        new Vec(normal.x, normal.y, normal.z),
        Vec.of(contacts.point(i, new Vector3d())),
        manifolds ? readManifold(contacts, i) : null);
  }

  private static List<ManifoldPoint> readManifold(Contacts contacts, int i) {
    List<ManifoldPoint> manifold = new ArrayList<>();
    for (int k = 0; k < contacts.manifoldSize(i); k++) {
      Vec point = Vec.of(contacts.manifoldPoint(i, k, new Vector3d()));
      manifold.add(new ManifoldPoint(point, contacts.manifoldDepth(i, k)));
    }
    return manifold;
  }
}
