package fivefold.workbench.lan;

import fivefold.game.GameException;
import fivefold.game.notation.Notation;
import fivefold.game.text.Messages;
import fivefold.lan.SafeText;
import fivefold.session.lan.CoachBoard;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.Problems;
import fivefold.workbench.ui.SettingControls;
import fivefold.workbench.ui.TitledDialog;
import fivefold.workbench.ui.Widgets;
import java.util.Map;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** Asks the class a question of the coach's own about the position on the board. */
final class AskDialog extends TitledDialog {
    private static final Messages TEXT = Messages.of(AskDialog.class);
    private static final Setting<String> PROMPT = Setting.text("ask-prompt");
    private static final Setting<String> RIGHT = Setting.text("ask-right");
    private static final int WIDTH = 50;

    private final CoachBoard coach;
    private final Settings draft = new Settings(Map.of());

    AskDialog(CoachBoard coach) {
        super(TEXT.get("ask.title"), TEXT.get("ask"));
        this.coach = coach;
        draft.set(PROMPT, coach.question().prompt());
        draft.set(RIGHT, Notation.spaced(coach.likelyAnswers()));
    }

    @Override
    protected void fill(Composite area) {
        Text prompt = SettingControls.text(area, draft, PROMPT, SettingControls.caption(area, TEXT.get("ask.prompt")));
        prompt.setTextLimit(SafeText.LONGEST_CHAT);
        Forms.stretch(prompt, Widgets.widthOf(prompt, WIDTH));
        Forms.stretch(
                SettingControls.text(area, draft, RIGHT, SettingControls.caption(area, TEXT.get("ask.right"))), 0);
        Forms.stretch(Forms.note(area, "ask-note", TEXT.get("ask.note")), Widgets.widthOf(prompt, WIDTH));
    }

    @Override
    protected void okPressed() {
        try {
            coach.ask(draft.get(PROMPT), Notation.parsePoints(draft.get(RIGHT)));
            super.okPressed();
        } catch (GameException unfit) {
            Problems.warn(TEXT.get("ask.title"), TEXT.get("ask.unfit", unfit.getMessage()));
        }
    }
}
