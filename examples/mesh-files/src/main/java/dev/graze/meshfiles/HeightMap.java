package dev.graze.meshfiles;

import dev.graze.shape.HeightField;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** The grey levels of a PNG image, as they are stored: no gamma or colour profile is applied. */
public final class HeightMap {
  private final int columns;
  private final int white;
  private final char[] levels;

  private HeightMap(BufferedImage image) throws IOException {
    columns = image.getWidth();
    levels = new char[columns * image.getHeight()];
    ColorModel colours = image.getColorModel();
    white = (1 << colours.getComponentSize(0)) - 1;
    var samples = new int[4];
    for (int at = 0; at < levels.length; at++) {
      // The image's own getRGB would take the greys for linear light, and brighten them.
      image.getRaster().getPixel(at % columns, at / columns, samples);
      if (colours instanceof IndexColorModel palette) {
        palette.getComponents(samples[0], samples, 0);
      }
      if (colours.getNumColorComponents() > 1
          && (samples[0] != samples[1] || samples[0] != samples[2])) {
        throw new IOException(
            "a height map must be grey, but the pixel at %d, %d has a colour"
                .formatted(at % columns, at / columns));
      }
      levels[at] = (char) samples[0];
    }
  }

  /**
   * Reads a PNG of any bit depth whose pixels are all grey. Transparency is ignored.
   *
   * @throws BadFileException if the file is missing, damaged, coloured, or of a size that no height
   *     field has
   */
  public static HeightMap read(Path file) throws BadFileException {
    return FileBytes.parse(file, bytes -> new HeightMap(decode(bytes)));
  }

  private static BufferedImage decode(byte[] bytes) throws IOException {
    ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
    try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
      if (bytes.length < Long.BYTES || !reader.getOriginatingProvider().canDecodeInput(in)) {
        throw new IOException("a height map must be a PNG image");
      }
      reader.setInput(in, /* seekForwardOnly= */ true, /* ignoreMetadata= */ true);
      long width = reader.getWidth(0);
      long height = reader.getHeight(0);
      if (width < 2 || height < 2 || width * height > HeightField.MAX_SAMPLES) {
        throw new IOException(
            "a height map has at least 2 by 2 and at most %d pixels, but this is %d by %d"
                .formatted(HeightField.MAX_SAMPLES, width, height));
      }
      return reader.read(0);
    } catch (IIOException e) {
      if (e.getCause() instanceof OutOfMemoryError shortage) {
        throw shortage;
      }
      throw new IOException("the image is damaged or cut short", e);
    } finally {
      reader.dispose();
    }
  }

  /**
   * Returns a field whose origin is the top left pixel. X runs to the right and Z down the image,
   * and black is at height 0.
   *
   * @throws IllegalArgumentException if the engine refuses a size
   */
  public HeightField toField(float cellWidth, float heightOfWhite, float cellDepth) {
    var heights = new float[levels.length];
    for (int at = 0; at < heights.length; at++) {
      heights[at] = (float) ((double) heightOfWhite * levels[at] / white);
    }
    return new HeightField(heights, columns, cellWidth, cellDepth);
  }
}
