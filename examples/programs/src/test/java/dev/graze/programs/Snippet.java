package dev.graze.programs;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HtmlBlock;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/**
 * A Java block of a Markdown page. One with a main method is a whole program, and a text block
 * right after it is what it prints. Any other is a method's body, whose parameters are in a comment
 * right before it: {@code <!-- given: World world, long player -->}.
 *
 * @param output null if the page shows none
 */
record Snippet(String place, String code, String given, String output) {
  private static final Pattern GIVEN = Pattern.compile("<!--\\s*given:(.*)-->", Pattern.DOTALL);

  static List<Snippet> findAll(String page, String markdown) {
    List<Snippet> found = new ArrayList<>();
    Parser parser = Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS).build();
    parser
        .parse(markdown)
        .accept(
            new AbstractVisitor() {
              @Override
              public void visit(FencedCodeBlock block) {
                if (block.getInfo().equals("java")) {
                  found.add(of(page, block));
                }
              }
            });
    return found;
  }

  private static Snippet of(String page, FencedCodeBlock block) {
    Matcher given =
        GIVEN.matcher(block.getPrevious() instanceof HtmlBlock html ? html.getLiteral() : "");
    return new Snippet(
        page + ":" + (block.getSourceSpans().getFirst().getLineIndex() + 1),
        block.getLiteral(),
        given.find() ? given.group(1) : "",
        block.getNext() instanceof FencedCodeBlock next && next.getInfo().equals("text")
            ? next.getLiteral()
            : null);
  }

  boolean isProgram() {
    return code.contains("void main(");
  }

  /** A whole source file. The single imports hide JOML's Math and Random. */
  String source() {
    if (isProgram()) {
      return code;
    }
    return """
      import dev.graze.*;
      import dev.graze.geometry.*;
      import dev.graze.shape.*;
      import java.lang.Math;
      import java.util.*;
      import java.util.Random;
      import org.joml.*;
      class Snippet {
      void run(%s) throws Exception {
      %s}}
      """
        .formatted(given, code);
  }

  @Override
  public String toString() {
    return place;
  }
}
