package fivefold.formats.yixin;

/** A position and what is stored about it. */
record DbRow(DbKey key, DbValue value) {}
