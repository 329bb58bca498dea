package dev.graze.cli;

import dev.graze.scenes.SceneKind;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the name of a built-in scene. */
final class SceneName implements ITypeConverter<SceneKind> {
  @Override
  public SceneKind convert(String name) {
    try {
      return SceneKind.named(name);
    } catch (IllegalArgumentException e) {
      throw new TypeConversionException(e.getMessage());
    }
  }
}
