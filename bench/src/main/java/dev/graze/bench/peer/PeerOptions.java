package dev.graze.bench.peer;

/**
 * What a peer is told before its world is made.
 *
 * @param bodies how many bodies there will be
 * @param manifolds whether to read up to four points of a contact, and not just one
 */
record PeerOptions(int bodies, boolean manifolds) {

  int pointsPerContact() {
    return manifolds ? 4 : 1;
  }
}
