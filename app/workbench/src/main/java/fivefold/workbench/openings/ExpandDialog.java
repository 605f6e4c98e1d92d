package fivefold.workbench.openings;

import fivefold.coach.expansion.ExpansionPlan;
import fivefold.coach.review.Reviewer;
import fivefold.game.text.Messages;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.TitledDialog;
import fivefold.workbench.ui.Widgets;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;

/** Asks how far to expand a branch, and remembers the answers. */
final class ExpandDialog extends TitledDialog {
    private static final Messages TEXT = Messages.of(ExpandDialog.class);
    private static final Setting<Integer> MOVES = Setting.number("expand.moves", 4, 1, ExpansionPlan.MOST_WIDTH);
    private static final Setting<Integer> REPLIES = Setting.number("expand.replies", 3, 1, ExpansionPlan.MOST_WIDTH);
    private static final Setting<Integer> PLIES = Setting.number("expand.plies", 8, 1, ExpansionPlan.MOST_PLIES);
    private static final int MOST_SECONDS = 86_400;
    private static final Setting<Integer> SECONDS = Setting.number("expand.seconds", 30, 1, MOST_SECONDS);
    /** Cautious, so that the lines are complete before the time is up. */
    private static final long NODES_A_SECOND = 400_000;

    private static final long FEWEST_NODES = 20_000;

    private final Settings settings;
    private final Map<Setting<Integer>, Spinner> fields = new HashMap<>();

    ExpandDialog(Settings settings) {
        super(TEXT.get("expand"), TEXT.get("expand.action"));
        this.settings = settings;
    }

    /** Spreads the time over the moves. */
    ExpansionPlan plan() {
        int threads = Math.max(settings.get(Setting.THREADS), Reviewer.usualThreads());
        Duration time = Duration.ofSeconds(settings.get(SECONDS));
        List<Integer> widths = List.of(settings.get(MOVES), settings.get(REPLIES));
        double work = new ExpansionPlan(widths, settings.get(PLIES), 1, time, threads).work();
        long nodes = Math.max(FEWEST_NODES, (long) (time.toSeconds() * NODES_A_SECOND * threads / work));
        return new ExpansionPlan(widths, settings.get(PLIES), nodes, time, threads);
    }

    @Override
    protected void fill(Composite area) {
        ((GridLayout) area.getLayout()).numColumns = 2;
        Label note = Forms.paragraph(area, "expand-note", TEXT.get("expand.note"));
        GridDataFactory.fillDefaults().span(2, 1).hint(400, SWT.DEFAULT).applyTo(note);
        field(area, MOVES, ExpansionPlan.MOST_WIDTH);
        field(area, REPLIES, ExpansionPlan.MOST_WIDTH);
        field(area, PLIES, ExpansionPlan.MOST_PLIES);
        field(area, SECONDS, MOST_SECONDS);
    }

    @Override
    protected void okPressed() {
        fields.forEach((setting, field) -> settings.set(setting, field.getSelection()));
        super.okPressed();
    }

    private void field(Composite area, Setting<Integer> setting, int most) {
        String name = TEXT.get(setting.key());
        new Label(area, SWT.NONE).setText(name);
        Spinner field = Widgets.name(new Spinner(area, SWT.BORDER), setting.key(), name);
        field.setValues(settings.get(setting), 1, most, 0, 1, 10);
        GridDataFactory.fillDefaults().applyTo(field);
        fields.put(setting, field);
    }
}
