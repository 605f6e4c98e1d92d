package fivefold.workbench.play;

import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.play.OpeningRule;
import fivefold.game.play.PlayWords;
import fivefold.game.text.Messages;
import fivefold.game.text.Words;
import fivefold.workbench.settings.Setting;
import fivefold.workbench.settings.Settings;
import fivefold.workbench.ui.Bound;
import fivefold.workbench.ui.Forms;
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

/** The rows of a dialog that set a game's rule, board, opening rule and clock. Its grid has three columns. */
public final class TermsForm {
    private static final Messages TEXT = Messages.of(TermsForm.class);
    private static final List<Integer> USUAL_SIZES = List.of(15, 19, 20);
    private static final int SUMMARY_DIGITS = 54;

    private TermsForm() {}

    public static void addBoard(Composite area, Settings draft) {
        Bound.combo(area, draft, Habits.RULE, Bound.caption(area, TEXT.get("rule")), List.of(Rule.values()), Words::of);
        List<Integer> sizes = Stream.concat(
                        USUAL_SIZES.stream(),
                        IntStream.rangeClosed(Position.MIN_SIZE, Position.MAX_SIZE)
                                .boxed())
                .distinct()
                .toList();
        Bound.combo(area, draft, Habits.SIZE, TEXT.get("size"), sizes, size -> size + " × " + size);
        Bound.combo(
                area,
                draft,
                Habits.OPENING,
                Bound.caption(area, TEXT.get("opening")),
                List.of(OpeningRule.values()),
                PlayWords::name);
        Label summary = Forms.paragraph(area, "opening-summary", "");
        summary.setForeground(Widgets.quiet(summary));
        GridDataFactory.swtDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(Widgets.widthOf(summary, SUMMARY_DIGITS), 2 * summary.computeSize(SWT.DEFAULT, SWT.DEFAULT).y)
                .applyTo(summary);
        follow(summary, draft, () -> Widgets.setText(summary, PlayWords.summary(draft.get(Habits.OPENING))));
    }

    public static void addClock(Composite area, Settings draft) {
        Bound.combo(
                area,
                draft,
                Habits.TIMING,
                Bound.caption(area, TEXT.get("clock")),
                List.of(Habits.Timing.values()),
                TEXT::nameOf);
        Composite row = new Composite(area, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(3).applyTo(row);
        Composite minutes = amount(row, draft, Habits.MINUTES, "minutes", Habits.MOST_MINUTES);
        Composite increment = amount(row, draft, Habits.INCREMENT, "increment", Habits.MOST_SECONDS);
        Composite seconds = amount(row, draft, Habits.MOVE_SECONDS, "seconds", Habits.MOST_SECONDS);
        Widgets.show(seconds, false);
        GridDataFactory.swtDefaults()
                .hint(row.computeSize(SWT.DEFAULT, SWT.DEFAULT))
                .applyTo(row);
        follow(row, draft, () -> {
            Habits.Timing timing = draft.get(Habits.TIMING);
            Widgets.show(minutes, timing == Habits.Timing.SUDDEN_DEATH || timing == Habits.Timing.INCREMENT);
            Widgets.show(increment, timing == Habits.Timing.INCREMENT);
            Widgets.show(seconds, timing == Habits.Timing.PER_MOVE);
        });
    }

    static void follow(Control control, Settings draft, Runnable refresh) {
        Widgets.listen(control, draft.changed(), refresh);
        refresh.run();
    }

    private static Composite amount(Composite row, Settings draft, Setting<Integer> setting, String unit, int most) {
        Composite pair = new Composite(row, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).applyTo(pair);
        GridDataFactory.swtDefaults().applyTo(pair);
        Bound.spinner(pair, draft, setting, TEXT.get(unit), 1, most);
        Bound.caption(pair, TEXT.get(unit));
        return pair;
    }
}
