package fivefold.formats.db;

/** A position and what is stored about it. */
record Row(Key key, Value value) {}
