package fivefold.workbench.commands;

/** The commands that deal with other programs' files. */
public final class ExchangeCommands {
    private ExchangeCommands() {}

    public static final class Reopen {}

    public static final class Export {}

    public static final class PreferRule {}
}
