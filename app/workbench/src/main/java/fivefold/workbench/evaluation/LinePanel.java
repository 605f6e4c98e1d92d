package fivefold.workbench.evaluation;

import static fivefold.workbench.ui.RowList.NO_ROW;

import fivefold.engine.Engine;
import fivefold.engine.preparation.Inquiry;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.overlay.Ink;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Score;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.scene.ScoreFigures;
import fivefold.scene.Scores;
import fivefold.session.analysis.AnalysisService;
import fivefold.session.analysis.EvaluationSummary;
import fivefold.session.analysis.LineActions;
import fivefold.session.moves.Fold;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.records.Pointing;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.study.text.ScoreWords;
import fivefold.workbench.paint.Sprites;
import fivefold.workbench.ui.RowList;
import fivefold.workbench.ui.Widgets;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.jspecify.annotations.Nullable;

/** One engine's points, best first. Hovering a row of the main engine lays its line on the board; a click plays its move. */
final class LinePanel {
    private static final Messages TEXT = Messages.of(LinePanel.class);

    private final OpenRecords openRecords;
    private final AnalysisService analysisService;

    private final Pointing pointing;
    private final Settings settings;
    private final boolean isSecond;
    private final Composite parent;

    private final CLabel verdict;
    private final CLabel effort;
    private final RowList table;
    private final Sprites sprites;
    private Scores scores = Scores.none(Side.BLACK);
    private List<Candidate> rows = List.of();
    private boolean halved;
    private int hovered = NO_ROW;

    LinePanel(
            Composite grid,
            boolean isSecond,
            OpenRecords openRecords,
            AnalysisService analysisService,
            Pointing pointing,
            LineActions lines,
            Settings settings) {
        this.settings = settings;
        this.isSecond = isSecond;
        this.openRecords = openRecords;
        this.analysisService = analysisService;

        this.pointing = pointing;
        String prefix = isSecond ? "second-" : "";
        parent = new Composite(grid, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(parent);

        Composite header = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).margins(10, 6).applyTo(header);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(header);
        verdict = Widgets.ticker(header, SWT.LEFT, prefix + "verdict", TEXT.get("verdict"));
        verdict.setFont(Widgets.bold());
        effort = Widgets.ticker(header, SWT.RIGHT, prefix + "effort", TEXT.get("effort.name"));
        effort.setForeground(Widgets.quiet(effort));
        GridDataFactory.fillDefaults()
                .hint(Widgets.widthOf(verdict, 15), SWT.DEFAULT)
                .applyTo(verdict);

        table = Widgets.name(new RowList(parent, false), prefix + "evaluation", TEXT.get("name"));
        sprites = new Sprites(table);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(table);
        table.addListener(SWT.MouseMove, event -> hover(table.rowAt(event.y)));
        table.addListener(SWT.MouseExit, event -> hover(NO_ROW));
        table.addListener(SWT.MouseUp, event -> click(event, lines));
        LineMenu.attach(table, openRecords, lines, this::lineAt);
        LineCountMenu.attach(table, settings);
        Widgets.follow(table, this::refresh, analysisService.changed());
    }

    Control control() {
        return parent;
    }

    void focus() {
        table.setFocus();
    }

    private void refresh() {
        Document document = openRecords.active();
        List<Engine> engines = analysisService.engines();
        boolean half = engines.size() > 1;
        Engine engine = engines.get(isSecond ? engines.size() - 1 : 0);
        Scores fresh = isSecond ? analysisService.secondOpinion(document) : analysisService.scores(document);
        EvaluationSummary summary = EvaluationSummary.of(
                document.position(),
                fresh,
                analysisService.drawChance(document.position(), fresh),
                analysisService.activity());
        Inquiry inquiry = document.tools().inquiry();
        int moves = inquiry == null ? 1 : inquiry.movesOfAnswer();
        String name = Widgets.literal(engine.name());
        if (half) {
            // The first row tells the verdict, and half of the view has no room to repeat it.
            verdict.setText(name);
            Evaluation found = fresh.main();
            effort.setText(
                    found == null || summary.verdict().isEmpty() ? summary.effort() : TEXT.get("depth", found.depth()));
        } else {
            verdict.setText(summary.verdict());
            Candidate best = fresh.best();
            boolean claimed = best != null && best.score() instanceof Score.Claimed;
            effort.setText(
                    claimed || engine.id().equals(Engine.DEFAULT_ID)
                            ? Widgets.literal(summary.effort())
                            : TEXT.get("engine.effort", name, summary.effort()));
        }
        List<Candidate> refuted = isSecond ? List.of() : analysisService.refuted(document);
        List<Candidate> lines =
                Stream.concat(fresh.listed().stream(), refuted.stream()).toList();
        boolean sampled = lines.stream().anyMatch(line -> line.visits().isPresent());
        // A forced result is a sentence, which stands in the score's column and runs into that of the win rate.
        boolean forced = lines.stream().anyMatch(line -> !(line.score() instanceof Score.Estimate));
        table.setColumns(fit(
                half,
                List.of(
                        column("point", SWT.LEFT, 2 + 5 * moves),
                        new RowList.Column(
                                Words.of(fresh.side()),
                                TEXT.get("column.rate.tip"),
                                SWT.RIGHT,
                                half && forced ? 15 : 7),
                        column("score", SWT.RIGHT, 8),
                        column(sampled ? "visits" : "depth", SWT.RIGHT, 7),
                        new RowList.Column(
                                TEXT.get("column.line", settings.get(Setting.LINES)),
                                TEXT.get("column.line.tip"),
                                SWT.LEFT,
                                0))));
        if (lines.equals(rows)
                && half == halved
                && fresh.side() == scores.side()
                && fresh.toMove() == scores.toMove()) {
            return;
        }
        scores = fresh;
        rows = lines;
        halved = half;
        table.setRows(rows.size(), row -> describe(row, moves));
        // The lines change places under a resting pointer, and the board shows the one that a click would play.
        if (hovered != NO_ROW) {
            hover(hovered);
        }
    }

    private RowList.Row describe(int row, int moves) {
        Candidate line = rows.get(row);
        Score shown = scores.shown(line);
        // Refuted moves may be all that is known of a position, and then none of them is the best.
        Ink ink = scores.best() == null ? ScoreFigures.WORST : ScoreFigures.inkOf(line, rows.get(0));
        return new RowList.Row(
                0,
                Fold.NONE,
                sprites.swatch(ink),
                null,
                fit(
                        halved,
                        List.of(
                                Notation.spaced(line.pv().subList(0, moves)),
                                line.isScored() && (halved || shown instanceof Score.Estimate)
                                        ? ScoreWords.value(shown, scores.side())
                                        : "",
                                line.isScored() ? ScoreWords.score(shown, scores.side()) : "",
                                line.isScored() ? Long.toString(line.visits().orElse(line.depth())) : "",
                                Notation.spaced(line.pv()))));
    }

    /** In half of the view, the score and the depth give way to the line. */
    private static <T> List<T> fit(boolean half, List<T> columns) {
        return half ? List.of(columns.get(0), columns.get(1), columns.get(columns.size() - 1)) : columns;
    }

    private @Nullable Candidate lineAt(int y) {
        int row = table.rowAt(y);
        return row == NO_ROW ? null : rows.get(row);
    }

    private void hover(int row) {
        hovered = row;
        table.select(row);
        if (row == NO_ROW || row >= rows.size()) {
            pointing.at(openRecords.active(), null);
        } else if (isSecond) {
            pointing.at(openRecords.active(), rows.get(row).move());
        } else {
            pointing.preview(openRecords.active(), rows.get(row).move());
        }
    }

    private void click(Event event, LineActions lines) {
        Candidate line = lineAt(event.y);
        hover(NO_ROW);
        // The second click of a double click would land on the next position's rows.
        if (line != null && event.button == 1 && event.count == 1) {
            if ((event.stateMask & SWT.SHIFT) == 0) {
                lines.playFirstMove(openRecords.active(), line);
            } else {
                lines.addToTree(openRecords.active(), line);
            }
        }
    }

    private static RowList.Column column(String key, int alignment, int digits) {
        return new RowList.Column(TEXT.get("column." + key), TEXT.get("column." + key + ".tip"), alignment, digits);
    }
}
