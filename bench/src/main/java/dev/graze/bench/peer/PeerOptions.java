package dev.graze.bench.peer;

/**
 * What a peer is told before its world is made.
 *
 * @param bodies how many bodies there will be
 * @param manifolds whether to read up to four points of a contact, and not just one
 * @param searched whether queries will be asked
 * @param spheresAndBoxes whether there will be no other shapes
 */
record PeerOptions(int bodies, boolean manifolds, boolean searched, boolean spheresAndBoxes) {

  int pointsPerContact() {
    return manifolds ? 4 : 1;
  }
}
