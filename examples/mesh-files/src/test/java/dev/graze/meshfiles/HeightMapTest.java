package dev.graze.meshfiles;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.shape.HeightField;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The images are put together byte by byte, so that no image library's habits hide a fault. */
class HeightMapTest extends WithFiles {
  private static final int GREY = 0;
  private static final int RGB = 2;

  @ParameterizedTest
  @CsvSource({
    "grey, 8, 0, gAMA, 0000b18f, 003366, 99ccff",
    "grey and 16 bits, 16, 0, gAMA, 000186a0, 000033336666, 9999ccccffff",
    "grey and 4 bits, 4, 0, sRGB, 00, 0360, 9cf0",
    "grey with a clear level, 8, 0, tRNS, 0033, 003366, 99ccff",
    "grey and alpha, 8, 4, sRGB, 00, 00ff33006680, 99ffccffffff",
    "RGB, 8, 2, sRGB, 00, 000000333333666666, 999999ccccccffffff",
    "palette, 8, 3, PLTE, ffffffcccccc999999666666333333000000, 050403, 020100"
  })
  void heightsFollowTheStoredLevels(
      String kind, int bits, int type, String chunk, String content, String top, String bottom)
      throws IOException {
    Path file = save("a.png", png(3, 2, bits, type, chunk, content, top, bottom));
    HeightField field = HeightMap.read(file).toField(2, 5, 3);
    assertThat(field).returns(3, HeightField::columns).returns(2, HeightField::rows);
    assertThat(field).returns(2f, HeightField::cellWidth).returns(3f, HeightField::cellDepth);
    for (int i = 0; i < 6; i++) {
      assertThat(field.height(i % 3, i / 3)).as(kind).isCloseTo((float) i, within(1e-6f));
    }
  }

  @Test
  void allSixteenBitsCount() throws IOException {
    Path file = save("a.png", plain(2, 2, 16, GREY, "00018000", "8001fffe"));
    HeightField field = HeightMap.read(file).toField(1, 65_535, 1);
    assertThat(new float[] {field.height(0, 0), field.height(0, 1), field.height(1, 1)})
        .containsExactly(1, 32_769, 65_534);
  }

  @Test
  void aBadImageGetsItsCause() throws IOException {
    assertRefused(plain(2, 2, 8, RGB, "000000000000", "000000000001"), "at 1, 1 has a colour");
    assertRefused(plain(1, 2, 8, GREY, "00", "00"), "this is 1 by 2");
    assertRefused(plain(40_000, 40_000, 8, GREY, "00", "00"), "this is 40000 by 40000");
    assertRefused(plain(2, 3, 8, GREY, "0000", "0000"), "cut short");
    assertRefused(Arrays.copyOf(plain(2, 2, 8, GREY, "0000", "0000"), 56), "cut short");
    assertRefused("GIF89a and so on".getBytes(ISO_8859_1), "must be a PNG");
  }

  private void assertRefused(byte[] image, String cause) throws IOException {
    Path file = save("a.png", image);
    assertRefused(() -> HeightMap.read(file), file, cause);
  }

  static byte[] plain(int width, int height, int bits, int type, String... rows)
      throws IOException {
    return png(width, height, bits, type, "sRGB", "00", rows);
  }

  private static byte[] png(
      int width, int height, int bits, int type, String chunk, String content, String... rows)
      throws IOException {
    HexFormat hex = HexFormat.of();
    var pixels = new ByteArrayOutputStream();
    try (var deflater = new DeflaterOutputStream(pixels)) {
      deflater.write(hex.parseHex("00" + String.join("00", rows)));
    }
    var png = new ByteArrayOutputStream();
    png.writeBytes(hex.parseHex("89504e470d0a1a0a"));
    var header = ByteBuffer.allocate(13).putInt(width).putInt(height);
    addChunk(png, "IHDR", header.put((byte) bits).put((byte) type).array());
    addChunk(png, chunk, hex.parseHex(content));
    addChunk(png, "IDAT", pixels.toByteArray());
    addChunk(png, "IEND", new byte[0]);
    return png.toByteArray();
  }

  private static void addChunk(ByteArrayOutputStream png, String name, byte[] content)
      throws IOException {
    var crc = new CRC32();
    crc.update(name.getBytes(ISO_8859_1));
    crc.update(content);
    var out = new DataOutputStream(png);
    out.writeInt(content.length);
    out.writeBytes(name);
    out.write(content);
    out.writeInt((int) crc.getValue());
  }
}
