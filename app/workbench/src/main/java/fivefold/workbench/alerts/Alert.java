package fivefold.workbench.alerts;

import java.util.List;

/** Something that the user should know about a record, and what can be done about it. */
record Alert(String text, List<Choice> choices) {
    static final Alert NONE = new Alert("", List.of());

    record Choice(String label, Runnable action) {}
}
