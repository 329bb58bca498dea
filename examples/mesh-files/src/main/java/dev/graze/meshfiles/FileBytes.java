package dev.graze.meshfiles;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** Hands a file's bytes to a parser, and gives any fault the file's name. */
final class FileBytes {
  static final long MAX_BYTES = 1_000_000_000;

  /** A parser says what is wrong in an IOException, and need not name the file. */
  interface Parser<T> {
    T parse(byte[] bytes) throws IOException;
  }

  private FileBytes() {}

  static <T> T parse(Path file, Parser<T> parser) throws BadFileException {
    try {
      return parser.parse(read(file));
    } catch (NoSuchFileException _) {
      throw new BadFileException(file, "there is no such file");
    } catch (AccessDeniedException _) {
      throw new BadFileException(file, "permission to read it is denied");
    } catch (IOException e) {
      throw new BadFileException(file, String.valueOf(e.getMessage()));
    }
  }

  private static byte[] read(Path file) throws IOException {
    var attributes = Files.readAttributes(file, BasicFileAttributes.class);
    // A pipe or a device might never end.
    if (!attributes.isRegularFile()) {
      throw new IOException("it is not a regular file");
    }
    if (attributes.size() == 0) {
      throw new IOException("the file is empty");
    }
    if (attributes.size() > MAX_BYTES) {
      throw new IOException("it has " + attributes.size() + " bytes; the limit is " + MAX_BYTES);
    }
    return Files.readAllBytes(file);
  }

  /** Bytes that are not UTF-8 can spoil only names and comments, which nothing reads. */
  static String text(byte[] bytes) throws IOException {
    String text = new String(bytes, UTF_8);
    if (text.indexOf(0) >= 0) {
      throw new IOException("it is not UTF-8 or ASCII text; if it is UTF-16, save it as UTF-8");
    }
    return text.replace("\uFEFF", "").replace('\u00A0', ' ');
  }
}
