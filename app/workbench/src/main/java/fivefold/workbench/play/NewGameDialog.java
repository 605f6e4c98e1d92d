package fivefold.workbench.play;

import fivefold.engine.Engine;
import fivefold.engine.opponents.Ladder;
import fivefold.game.GameException;
import fivefold.game.Side;
import fivefold.game.play.Player;
import fivefold.game.play.Terms;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.session.play.NewGameChoices;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.study.edit.Snapshot;
import fivefold.workbench.ui.Problems;
import fivefold.workbench.ui.SettingControls;
import fivefold.workbench.ui.TitledDialog;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;

/** Asks who plays and on what terms, and remembers the answer. */
final class NewGameDialog extends TitledDialog {
    private static final Messages TEXT = Messages.of(NewGameDialog.class);

    private final Settings draft;
    private final List<Engine> engines;
    private final @Nullable Snapshot from;

    private NewGameDialog(Settings settings, List<Engine> engines, @Nullable Snapshot from) {
        super(TEXT.get(from == null ? "new" : "fromHere"), TEXT.get("start"));
        this.draft = new Settings(settings.values());
        this.engines = Ladder.sorted(engines);
        this.from = from;
    }

    /** Null if the user cancels. {@code from} is the place to play on from, or null for an empty board. */
    static @Nullable Terms ask(Settings settings, List<Engine> engines, @Nullable Snapshot from) {
        NewGameDialog dialog = new NewGameDialog(settings, engines, from);
        if (dialog.open() != OK) {
            return null;
        }
        settings.adopt(dialog.draft, NewGameChoices.GROUP);
        return dialog.terms();
    }

    @Override
    protected void fill(Composite area) {
        ((GridLayout) area.getLayout()).numColumns = 3;
        addPlayer(area, 1, NewGameChoices.FIRST, NewGameChoices.FIRST_NAME);
        addPlayer(area, 2, NewGameChoices.SECOND, NewGameChoices.SECOND_NAME);
        addThinkingTime(area);
        addOption(area, NewGameChoices.BY_LOT, "byLot");
        if (from == null) {
            TermsForm.addBoard(area, draft);
        }
        TermsForm.addClock(area, draft);
        Button teaching = addOption(area, NewGameChoices.TEACHING, "teaching");
        TermsForm.follow(
                teaching,
                draft,
                () -> teaching.setEnabled(isHuman(NewGameChoices.FIRST) != isHuman(NewGameChoices.SECOND)));
    }

    @Override
    protected void okPressed() {
        try {
            terms();
            super.okPressed();
        } catch (GameException unfit) {
            Problems.warn(TEXT.get("new"), TEXT.get("unfit", unfit.getMessage()));
        }
    }

    private Terms terms() {
        return NewGameChoices.localTerms(
                draft, engines, from, ThreadLocalRandom.current().nextBoolean());
    }

    private void addPlayer(Composite area, int number, Setting<String> player, Setting<String> name) {
        Map<String, String> labels = new LinkedHashMap<>(Map.of(Player.HUMAN, TEXT.get("human")));
        engines.forEach(engine -> labels.put(
                engine.id(),
                engine.id().equals(Engine.DEFAULT_ID) ? TEXT.get("strongest", engine.name()) : engine.name()));
        String colour = SettingControls.caption(area, Words.of(number == 1 ? Side.BLACK : Side.WHITE));
        SettingControls.combo(
                area, draft, player, colour, List.copyOf(labels.keySet()), id -> labels.getOrDefault(id, id));
        Text field = SettingControls.text(area, draft, name, TEXT.get("name"));
        field.setMessage(NewGameChoices.usualName(number));
        TermsForm.follow(field, draft, () -> field.setVisible(isHuman(player)));
    }

    private void addThinkingTime(Composite area) {
        SettingControls.caption(area, TEXT.get("computer"));
        Composite amount = TermsForm.amount(area, draft, NewGameChoices.THINKING, "thinking");
        GridDataFactory.swtDefaults().span(2, 1).applyTo(amount);
        TermsForm.follow(
                amount,
                draft,
                () -> Arrays.stream(amount.getChildren())
                        .forEach(part ->
                                part.setEnabled(!isHuman(NewGameChoices.FIRST) || !isHuman(NewGameChoices.SECOND))));
    }

    private Button addOption(Composite area, Setting<Boolean> setting, String key) {
        new Label(area, SWT.NONE);
        Button check = SettingControls.check(area, draft, setting, TEXT.get(key));
        GridDataFactory.swtDefaults().span(2, 1).applyTo(check);
        return check;
    }

    private boolean isHuman(Setting<String> player) {
        return draft.get(player).equals(Player.HUMAN);
    }
}
