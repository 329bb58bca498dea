package dev.graze.internal.support;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The vector species of every kernel. They are constants so that C2 can compile a kernel to plain
 * vector instructions.
 *
 * <p>Kernels follow three rules, each of which otherwise costs an allocation per operation: they
 * pass no vector to a method of ours, they have no rare branch, and they use no gather or masked
 * load.
 */
public final class Simd {
  /** Arrays are padded by this many elements, and a lane mask fits this many bits. */
  public static final int MAX_LANES = 16;

  public static final VectorSpecies<Float> FLOATS =
      FloatVector.SPECIES_PREFERRED.length() > MAX_LANES
          ? FloatVector.SPECIES_512
          : FloatVector.SPECIES_PREFERRED;

  public static final VectorSpecies<Integer> INTS =
      IntVector.SPECIES_PREFERRED.withShape(FLOATS.vectorShape());

  public static final VectorSpecies<Double> DOUBLES = FLOATS.withLanes(double.class);

  public static final int LANES = FLOATS.length();

  private Simd() {}
}
