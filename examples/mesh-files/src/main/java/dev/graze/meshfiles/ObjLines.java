package dev.graze.meshfiles;

import java.io.IOException;
import java.io.LineNumberReader;
import java.io.StringReader;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The vertex and face statements of an OBJ file, one a line and without comments. The library would
 * refuse a comment after a statement, a tab in a face and a bad normal, and would let a comment
 * that ends in a backslash swallow the next vertex.
 */
final class ObjLines extends LineNumberReader {
  private static final Pattern WANTED = Pattern.compile("(?i)[vf](?![a-z_])");

  /** The library would let such a number wrap around to a small one. */
  private static final Pattern OVERFLOWING_FACE = Pattern.compile("[fF].*?[1-9]\\d{9}");

  private String statement = "";

  ObjLines(String text) {
    super(new StringReader(text));
  }

  /** Returns the statement that was read last. */
  String statement() {
    return statement;
  }

  @Override
  public @Nullable String readLine() throws IOException {
    for (String line = readBareLine(); line != null; line = readBareLine()) {
      if (line.startsWith("surf ")) {
        throw new IOException("curved surfaces are not supported; export them as polygons");
      }
      if (WANTED.matcher(line).lookingAt()) {
        statement = line.endsWith("\\") ? joinContinued(line) : line;
        if (statement.length() < 2 || !Character.isWhitespace(statement.charAt(1))) {
          throw new IOException("a space and numbers must follow the first letter of " + statement);
        }
        if (OVERFLOWING_FACE.matcher(statement).lookingAt()) {
          throw new IOException("the face names a vertex past any limit");
        }
        return statement;
      }
    }
    return null;
  }

  private String joinContinued(String first) throws IOException {
    var joined = new StringBuilder();
    String line = first;
    while (line.endsWith("\\")) {
      joined.append(line, 0, line.length() - 1).append(' ');
      line = readBareLine();
      if (line == null) {
        throw new IOException("the file ends in the middle of a statement");
      }
    }
    return joined.append(line).toString();
  }

  private @Nullable String readBareLine() throws IOException {
    String line = super.readLine();
    if (line == null) {
      return null;
    }
    int comment = line.indexOf('#');
    return (comment < 0 ? line : line.substring(0, comment)).strip().replace('\t', ' ');
  }
}
