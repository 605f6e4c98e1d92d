package fivefold.lan;

/** A line of chat. Its number rises from one line to the next. */
public record ChatLine(long number, String from, String text) {}
