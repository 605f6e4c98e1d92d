package fivefold.workbench.commands;

import static java.util.Objects.requireNonNull;

import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.workbench.ui.Problems;
import fivefold.workbench.ui.Widgets;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.jspecify.annotations.Nullable;

/** Asks for the rule and the size of a new record, and remembers the answer. */
final class NewBoardDialog extends org.eclipse.jface.dialogs.Dialog {
    private static final Messages TEXT = Messages.of(NewBoardDialog.class);

    private final Map<Rule, Button> buttons = new EnumMap<>(Rule.class);
    private Rule rule;
    private int size;

    private NewBoardDialog(Rule rule, int size) {
        super(Problems.parent());
        this.rule = rule;
        this.size = size;
    }

    /** The empty board, or null if the user cancels. */
    static @Nullable Position ask(Settings settings) {
        NewBoardDialog dialog = new NewBoardDialog(settings.get(Setting.NEW_RULE), settings.get(Setting.NEW_SIZE));
        if (dialog.open() != OK) {
            return null;
        }
        settings.set(Setting.NEW_RULE, dialog.rule);
        settings.set(Setting.NEW_SIZE, dialog.size);
        return Position.empty(dialog.rule, dialog.size);
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        getShell().setText(TEXT.get("new.title"));
        Composite area = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .margins(16, 14)
                .spacing(14, 8)
                .applyTo(area);
        for (Rule choice : Rule.values()) {
            Button button = Widgets.name(new Button(area, SWT.RADIO), "new-" + Ids.of(choice), Words.of(choice));
            button.setText(Words.of(choice));

            button.addListener(SWT.Selection, event -> rule = button.getSelection() ? choice : rule);
            // SWT moves the focus with the arrow keys, but leaves the choice behind.
            button.addListener(SWT.Traverse, event -> {
                if (event.detail == SWT.TRAVERSE_ARROW_NEXT || event.detail == SWT.TRAVERSE_ARROW_PREVIOUS) {
                    int step = event.detail == SWT.TRAVERSE_ARROW_NEXT ? 1 : -1;
                    event.detail = SWT.TRAVERSE_NONE;
                    event.doit = true;
                    choose(Rule.values()[Math.floorMod(choice.ordinal() + step, buttons.size())]);
                }
            });
            buttons.put(choice, button);
            Label meaning = new Label(area, SWT.NONE);
            meaning.setText(TEXT.nameOf(choice));
            meaning.setForeground(Widgets.quiet(meaning));
        }
        new Label(area, SWT.NONE).setText(TEXT.get("new.size"));
        Combo sizes = Widgets.name(new Combo(area, SWT.READ_ONLY), "new-size", TEXT.get("new.size"));
        IntStream.rangeClosed(Position.MIN_SIZE, Position.MAX_SIZE).forEach(side -> sizes.add(side + " × " + side));
        sizes.select(size - Position.MIN_SIZE);
        sizes.addListener(SWT.Selection, event -> size = Position.MIN_SIZE + sizes.getSelectionIndex());
        choose(rule);
        return area;
    }

    private void choose(Rule choice) {
        rule = choice;
        buttons.forEach((other, button) -> button.setSelection(other == choice));
        requireNonNull(buttons.get(choice)).setFocus();
    }
}
