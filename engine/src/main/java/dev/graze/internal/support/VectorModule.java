package dev.graze.internal.support;

/** Turns a missing JVM flag into a message. It must load without the vector module. */
public final class VectorModule {
  private static final String NAME = "jdk.incubator.vector";
  private static final boolean PRESENT = layer().findModule(NAME).isPresent();

  private VectorModule() {}

  public static void require() {
    if (!PRESENT) {
      throw new IllegalStateException(
          "Graze needs the JDK's vector module: start the JVM with --add-modules " + NAME);
    }
  }

  private static ModuleLayer layer() {
    ModuleLayer own = VectorModule.class.getModule().getLayer();
    return own == null ? ModuleLayer.boot() : own;
  }
}
