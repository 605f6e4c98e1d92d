package fivefold.workbench.commands;

/** A handler whose menu items and buttons show a tick. */
public interface Checkable {
    /** {@code value} is the item's parameter, or "" if it has none. */
    boolean isChecked(String value);
}
