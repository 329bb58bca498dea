package dev.graze.cli;

/** Something that the user can put right. It gets one line on stderr, and exit status 2. */
final class UsersMistake extends Exception {
  private static final long serialVersionUID = 1;

  UsersMistake(String cause) {
    super(cause);
  }
}
