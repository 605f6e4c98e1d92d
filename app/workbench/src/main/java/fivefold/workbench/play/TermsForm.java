package fivefold.workbench.play;

import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.play.OpeningRule;
import fivefold.game.play.PlayWords;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.session.play.NewGameChoices;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.SettingControls;
import fivefold.workbench.ui.Widgets;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** The rows of a dialog that set a game's rule, board, opening rule and clock. Its grid has three columns. */
public final class TermsForm {
    private static final Messages TEXT = Messages.of(TermsForm.class);
    private static final List<Integer> USUAL_SIZES = List.of(15, 19, 20);
    private static final int SUMMARY_DIGITS = 54;

    private TermsForm() {}

    public static void addBoard(Composite area, Settings draft) {
        SettingControls.combo(
                area,
                draft,
                NewGameChoices.RULE,
                SettingControls.caption(area, TEXT.get("rule")),
                List.of(Rule.values()),
                Words::of);
        List<Integer> sizes = Stream.concat(
                        USUAL_SIZES.stream(),
                        IntStream.rangeClosed(Position.MIN_SIZE, Position.MAX_SIZE)
                                .boxed())
                .distinct()
                .toList();
        SettingControls.combo(area, draft, NewGameChoices.SIZE, TEXT.get("size"), sizes, size -> size + " × " + size);
        SettingControls.combo(
                area,
                draft,
                NewGameChoices.OPENING,
                SettingControls.caption(area, TEXT.get("opening")),
                List.of(OpeningRule.values()),
                PlayWords::name);
        Label summary = Forms.paragraph(area, "opening-summary", "");
        summary.setForeground(Widgets.quiet(summary));
        GridDataFactory.swtDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(Widgets.widthOf(summary, SUMMARY_DIGITS), 2 * summary.computeSize(SWT.DEFAULT, SWT.DEFAULT).y)
                .applyTo(summary);
        follow(summary, draft, () -> Widgets.setText(summary, PlayWords.summary(draft.get(NewGameChoices.OPENING))));
    }

    public static void addClock(Composite area, Settings draft) {
        SettingControls.combo(
                area,
                draft,
                NewGameChoices.TIMING,
                SettingControls.caption(area, TEXT.get("clock")),
                List.of(NewGameChoices.Timing.values()),
                TEXT::nameOf);
        Composite row = new Composite(area, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(3).applyTo(row);
        Composite minutes = amount(row, draft, NewGameChoices.MINUTES, "minutes");
        Composite increment = amount(row, draft, NewGameChoices.INCREMENT, "increment");
        Composite seconds = amount(row, draft, NewGameChoices.MOVE_SECONDS, "seconds");
        Widgets.show(seconds, false);
        GridDataFactory.swtDefaults()
                .hint(row.computeSize(SWT.DEFAULT, SWT.DEFAULT))
                .applyTo(row);
        follow(row, draft, () -> {
            NewGameChoices.Timing timing = draft.get(NewGameChoices.TIMING);
            Widgets.show(
                    minutes, timing == NewGameChoices.Timing.SUDDEN_DEATH || timing == NewGameChoices.Timing.INCREMENT);
            Widgets.show(increment, timing == NewGameChoices.Timing.INCREMENT);
            Widgets.show(seconds, timing == NewGameChoices.Timing.PER_MOVE);
        });
    }

    static void follow(Control control, Settings draft, Runnable refresh) {
        Widgets.listen(control, draft.changed(), refresh);
        refresh.run();
    }

    /** A field, since a spinner drops the point from "0.5" and reads 5. */
    static Composite amount(Composite row, Settings draft, Setting<String> setting, String unit) {
        Composite pair = new Composite(row, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).applyTo(pair);
        GridDataFactory.swtDefaults().applyTo(pair);
        Text field = SettingControls.text(pair, draft, setting, TEXT.get(unit));
        field.setMessage("");
        GridDataFactory.swtDefaults()
                .hint(Widgets.widthOf(field, 5), SWT.DEFAULT)
                .applyTo(field);
        SettingControls.caption(pair, TEXT.get(unit));
        return pair;
    }
}
