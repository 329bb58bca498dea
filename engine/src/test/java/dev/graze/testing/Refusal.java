package dev.graze.testing;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Assertions that a call is refused with a message that starts with the argument at fault. */
public final class Refusal {
  private Refusal() {}

  public static void assertRefused(String argument, ThrowingCallable call) {
    assertThrown(IllegalArgumentException.class, argument, call);
  }

  public static void assertNullRefused(String argument, ThrowingCallable call) {
    assertThrown(NullPointerException.class, argument, call);
  }

  private static void assertThrown(Class<?> type, String argument, ThrowingCallable call) {
    assertThatThrownBy(call).isInstanceOf(type).hasMessageMatching(argument + "\\b.*");
  }
}
