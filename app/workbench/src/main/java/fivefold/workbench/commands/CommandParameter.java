package fivefold.workbench.commands;

import static java.util.Objects.requireNonNull;

import fivefold.game.text.Ids;

/** The one parameter that a command may take. */
final class CommandParameter {
    static final String ID = "value";

    private CommandParameter() {}

    static <E extends Enum<E>> E as(Class<E> type, String value) {
        return requireNonNull(Ids.find(type, value), value);
    }
}
