package dev.graze.internal.grid;

import org.jspecify.annotations.Nullable;

/** The data of a shape that a world may edit in place, while just one of its bodies uses it. */
public abstract class Editable {
  public final EditLog log = new EditLog();

  private @Nullable Object owner;

  /** Names the present contents. A rollback goes back to an old name, but none is given twice. */
  private long version;

  private long lastVersion;

  /** How many ticks had run before the edit in hand, or -1 if it is not to be logged. */
  private long editTick = -1;

  public final boolean isOwnedBy(Object editor) {
    return editor.equals(owner);
  }

  public final void own(Object editor) {
    owner = editor;
  }

  /** Notes that the data has got another user, so that the next edit must copy it. */
  public final void disown() {
    owner = null;
  }

  /** Must come before each edit. It also forgets the edits that no kept tick can undo. */
  public final void beginEdit(long tickCount, int keptTicks) {
    version = ++lastVersion;
    editTick = keptTicks > 0 ? tickCount : -1;
    while (log.hasEntryUpTo(tickCount - keptTicks)) {
      forget(log.removeOldest());
    }
  }

  /** Takes the contents of its original or of one of its copies, unless it has them. */
  public final void match(Editable other) {
    if (version != other.version) {
      copyFrom(other);
      version = other.version;
      log.clear();
    }
  }

  final boolean isLogged() {
    return editTick >= 0;
  }

  final void remember(long cell, int oldValue) {
    if (isLogged()) {
      log.add(cell, oldValue, editTick);
    }
  }

  /** Notes that one of a cell's edits has left the log. */
  void forget(long cell) {}

  abstract void copyFrom(Editable other);
}
