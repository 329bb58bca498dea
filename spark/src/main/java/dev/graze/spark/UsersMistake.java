package dev.graze.spark;

/** A path or an option cannot be used as given. */
final class UsersMistake extends Exception {
  private static final long serialVersionUID = 1;

  UsersMistake(String cause) {
    super(cause);
  }
}
