package fivefold.workbench.evaluation;

import static fivefold.workbench.ui.RowList.NO_ROW;

import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.scene.Ink;
import fivefold.game.scene.ScoreFigures;
import fivefold.game.scene.Scores;
import fivefold.game.study.Candidate;
import fivefold.game.study.Score;
import fivefold.game.text.Messages;
import fivefold.game.text.Words;
import fivefold.workbench.desk.Assessor;
import fivefold.workbench.desk.Desk;
import fivefold.workbench.desk.Document;
import fivefold.workbench.desk.Pointing;
import fivefold.workbench.paint.Sprites;
import fivefold.workbench.settings.Setting;
import fivefold.workbench.settings.Settings;
import fivefold.workbench.ui.RowList;
import fivefold.workbench.ui.Widgets;
import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.jspecify.annotations.Nullable;

/** The engine's points, best first. Hovering a row lays its line on the board; a click plays its move. */
public final class EvaluationView {
    private static final Messages TEXT = Messages.of(EvaluationView.class);

    private final Desk desk;
    private final Assessor assessor;
    private final Settings settings;
    private final Pointing pointing;
    private final CLabel verdict;
    private final CLabel effort;
    private final RowList table;
    private final Sprites sprites;
    private Scores scores = Scores.none(Side.BLACK);
    private List<Candidate> rows = List.of();
    private int hovered = NO_ROW;

    @Inject
    EvaluationView(Composite parent, Desk desk, Assessor assessor, Settings settings, Pointing pointing, Lines lines) {
        this.desk = desk;
        this.assessor = assessor;
        this.settings = settings;
        this.pointing = pointing;
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        TroubleStrip.addTo(parent, assessor);
        Composite header = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).margins(10, 6).applyTo(header);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(header);
        verdict = Widgets.ticker(header, SWT.LEFT, "verdict", TEXT.get("verdict"));
        verdict.setFont(Widgets.bold());
        effort = Widgets.ticker(header, SWT.RIGHT, "effort", TEXT.get("effort.name"));
        effort.setForeground(Widgets.quiet(effort));
        GridDataFactory.fillDefaults()
                .hint(Widgets.widthOf(verdict, 15), SWT.DEFAULT)
                .applyTo(verdict);

        table = Widgets.name(new RowList(parent, false), "evaluation", TEXT.get("name"));
        sprites = new Sprites(table);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(table);
        table.addListener(SWT.MouseMove, event -> hover(table.rowAt(event.y)));
        table.addListener(SWT.MouseExit, event -> hover(NO_ROW));
        table.addListener(SWT.MouseUp, event -> click(event, lines));
        LineMenu.attach(table, desk, lines, this::lineAt);
        Widgets.follow(table, this::refresh, assessor.changed());
    }

    @Focus
    void focus() {
        table.setFocus();
    }

    private void refresh() {
        Document document = desk.active();
        Scores fresh = assessor.scores(document);
        Summary summary = Summary.of(document.position(), fresh, settings.get(Setting.ANALYSING));
        verdict.setText(summary.verdict());
        effort.setText(summary.effort());
        table.setColumns(List.of(
                column("point", SWT.LEFT, 8),
                new RowList.Column(Words.of(fresh.side()), TEXT.get("column.rate.tip"), SWT.RIGHT, 7),
                column("score", SWT.RIGHT, 7),
                column("depth", SWT.RIGHT, 7),
                column("line", SWT.LEFT, 0)));
        List<Candidate> lines = Stream.concat(fresh.listed().stream(), assessor.refuted(document).stream())
                .toList();
        if (lines.equals(rows) && fresh.side() == scores.side() && fresh.toMove() == scores.toMove()) {
            return;
        }
        scores = fresh;
        rows = lines;
        table.setRows(rows.size(), this::describe);
        // The lines change places under a resting pointer, and the board shows the one that a click would play.
        if (hovered != NO_ROW) {
            hover(hovered);
        }
    }

    private RowList.Row describe(int row) {
        Candidate line = rows.get(row);
        Score shown = scores.shown(line);
        // Refuted moves may be all that is known of a position, and then none of them is the best.
        Ink ink = scores.best() == null ? ScoreFigures.WORST : ScoreFigures.inkOf(line, rows.get(0));
        return new RowList.Row(
                0,
                RowList.Fold.NONE,
                sprites.swatch(ink),
                null,
                List.of(
                        line.move().toString(),
                        Words.winRate(shown),
                        Words.score(shown),
                        Integer.toString(line.depth()),
                        Notation.spaced(line.pv())));
    }

    private @Nullable Candidate lineAt(int y) {
        int row = table.rowAt(y);
        return row == NO_ROW ? null : rows.get(row);
    }

    private void hover(int row) {
        hovered = row;
        table.select(row);
        if (row == NO_ROW || row >= rows.size()) {
            pointing.at(desk.active(), null);
        } else {
            pointing.preview(desk.active(), rows.get(row).move());
        }
    }

    private void click(Event event, Lines lines) {
        Candidate line = lineAt(event.y);
        hover(NO_ROW);
        // The second click of a double click would land on the next position's rows.
        if (line != null && event.button == 1 && event.count == 1) {
            if ((event.stateMask & SWT.SHIFT) == 0) {
                lines.playFirstMove(desk.active(), line);
            } else {
                lines.addToTree(desk.active(), line);
            }
        }
    }

    private static RowList.Column column(String key, int alignment, int digits) {
        return new RowList.Column(TEXT.get("column." + key), TEXT.get("column." + key + ".tip"), alignment, digits);
    }
}
