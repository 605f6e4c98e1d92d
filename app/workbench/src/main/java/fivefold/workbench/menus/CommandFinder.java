package fivefold.workbench.menus;

import fivefold.game.text.Messages;
import fivefold.session.help.MenuEntry;
import fivefold.workbench.ui.ValueTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds any command of the menus by a part of its name. */
final class CommandFinder extends EntryDialog {
    private static final Messages TEXT = Messages.of(CommandFinder.class);

    private @Nullable MenuEntry chosen;

    private CommandFinder(List<MenuEntry> entries) {
        super(TEXT.get("finder"), TEXT.get("run"), entries);
    }

    /** Null if the user cancels. */
    static @Nullable MenuEntry ask(List<MenuEntry> entries) {
        CommandFinder finder = new CommandFinder(entries);
        return finder.open() == OK ? finder.chosen : null;
    }

    @Override
    List<ValueTable.Column<MenuEntry>> columns() {
        return List.of(
                ValueTable.Column.wide(TEXT.get("command"), MenuEntry::label),
                ValueTable.Column.narrow(TEXT.get("menu"), 32, MenuEntry::menu),
                ValueTable.Column.narrow(TEXT.get("keys"), 20, MenuEntry::keys));
    }

    @Override
    void selected(@Nullable MenuEntry entry) {
        chosen = entry != null && entry.enabled() ? entry : null;
        if (getButton(OK) != null) {
            allowAction(chosen != null);
        }
    }

    @Override
    protected void okPressed() {
        if (chosen != null) {
            super.okPressed();
        }
    }
}
