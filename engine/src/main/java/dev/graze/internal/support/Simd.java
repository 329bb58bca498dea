package dev.graze.internal.support;

import jdk.incubator.vector.DoubleVector;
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

  /** A point's three coordinates and a spare lane, or as many of those as a vector holds. */
  public static final VectorSpecies<Double> POINT_DOUBLES =
      LANES > 4 ? DoubleVector.SPECIES_256 : DoubleVector.SPECIES_128;

  public static final VectorSpecies<Float> POINT_FLOATS =
      LANES > 4 ? FloatVector.SPECIES_128 : FloatVector.SPECIES_64;

  /** These select every other element of two vectors. */
  public static final IntVector EVEN = IntVector.zero(INTS).addIndex(2);

  public static final IntVector ODD = EVEN.add(1);

  private Simd() {}
}
