package dev.graze.internal.contact;

import dev.graze.internal.narrowphase.ContactTable;

/** A reusable copy of a tick's contacts and events. */
public final class SavedContacts {
  public ContactTable contacts = new ContactTable(false);
  public final PairBuffer begun = new PairBuffer();
  public final PairBuffer ended = new PairBuffer();
}
