import org.jspecify.annotations.NullMarked;

/** 3D collision detection for server-side simulations. Start at {@link dev.graze.World}. */
@NullMarked
module dev.graze {
  requires jdk.incubator.vector;
  requires jdk.jfr;
  requires jdk.management;
  requires org.agrona;
  requires transitive org.joml;
  requires static transitive org.jspecify;

  exports dev.graze;
  exports dev.graze.geometry;
  exports dev.graze.shape;
}
