package fivefold.workbench.menus;

import fivefold.game.text.Messages;
import fivefold.session.help.MenuEntry;
import fivefold.session.help.PlatformKeys;
import fivefold.workbench.ui.ValueTable;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;

/** Every gesture on the board, and every key. */
final class KeyReference extends EntryDialog {
    private static final Messages TEXT = Messages.of(KeyReference.class);
    private static final List<String> GESTURES = List.of(
            "click", "insist", "write", "step", "back", "arrow", "circle", "quote", "hover", "row", "type", "cursor",
            "escape");

    KeyReference(List<MenuEntry> commands) {
        super(
                TEXT.get("reference"),
                "",
                Stream.concat(GESTURES.stream().map(KeyReference::gesture), withKeys(commands))
                        .toList());
    }

    private static MenuEntry gesture(String name) {
        return new MenuEntry(
                TEXT.get("help." + name + ".does"),
                "",
                PlatformKeys.current().reword(TEXT.get("help." + name)),
                true,
                () -> {});
    }

    private static Stream<MenuEntry> withKeys(List<MenuEntry> commands) {
        Set<String> seen = new HashSet<>();
        return commands.stream()
                .filter(command -> !command.keys().isEmpty() && seen.add(command.keys()))
                .map(command ->
                        new MenuEntry(command.menu() + " › " + command.label(), "", command.keys(), true, () -> {}));
    }

    @Override
    List<ValueTable.Column<MenuEntry>> columns() {
        return List.of(
                ValueTable.Column.narrow(TEXT.get("keys"), 26, MenuEntry::keys),
                ValueTable.Column.wide(TEXT.get("does"), MenuEntry::label));
    }

    @Override
    void selected(@Nullable MenuEntry entry) {}

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, IDialogConstants.CANCEL_ID, IDialogConstants.CLOSE_LABEL, true);
    }
}
