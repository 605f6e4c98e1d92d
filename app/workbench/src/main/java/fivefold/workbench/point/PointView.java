package fivefold.workbench.point;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.rules.Direction;
import fivefold.game.rules.Shape;
import fivefold.game.study.Candidate;
import fivefold.game.study.Score;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.scene.GameFigures;
import fivefold.scene.Scores;
import fivefold.session.analysis.AnalysisService;
import fivefold.session.analysis.PointReport;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.records.Pointing;
import fivefold.study.text.ScoreWords;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.Widgets;
import jakarta.inject.Inject;
import java.util.EnumMap;
import java.util.Map;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.jspecify.annotations.Nullable;

/** The shapes that the point under the pointer makes and blocks; with no pointer on the board, the last move's. */
public final class PointView {
    private static final Messages TEXT = Messages.of(PointView.class);

    private final OpenRecords openRecords;
    private final AnalysisService analysisService;
    private final Pointing pointing;
    private final Composite form;
    private final Label title;
    private final Label ban;
    private final Label makesHeading;
    private final Label blocksHeading;
    private final Map<Direction, Label> makes = new EnumMap<>(Direction.class);
    private final Map<Direction, Label> blocks = new EnumMap<>(Direction.class);

    @Inject
    PointView(Composite parent, OpenRecords openRecords, AnalysisService analysisService, Pointing pointing) {
        this.openRecords = openRecords;
        this.analysisService = analysisService;
        this.pointing = pointing;
        form = Forms.scrolling(parent);
        GridLayoutFactory.fillDefaults()
                .numColumns(3)
                .equalWidth(true)
                .margins(10, 6)
                .spacing(8, 3)
                .applyTo(form);
        title = Widgets.name(cell(form, 3), "point-title", TEXT.get("name"));
        title.setFont(Widgets.bold());
        ban = Widgets.name(cell(form, 3), "point-ban", TEXT.get("ban"));
        ban.setForeground(Widgets.legible(ban, GameFigures.ALERT));
        cell(form, 1);
        makesHeading = heading(form, "");
        blocksHeading = heading(form, "");
        for (Direction direction : Direction.values()) {
            heading(form, Words.of(direction));
            makes.put(direction, Widgets.name(cell(form, 1), "makes-" + Ids.of(direction), Words.of(direction)));
            blocks.put(direction, Widgets.name(cell(form, 1), "blocks-" + Ids.of(direction), Words.of(direction)));
        }
        Widgets.follow(form, this::refresh, analysisService.changed(), pointing.changed());
    }

    @Focus
    void focus() {
        form.setFocus();
    }

    private void refresh() {
        Document document = openRecords.active();
        Position position = document.position();
        Point point = pointing.pointIn(document);
        if (point == null) {
            point = document.now().node().move() instanceof Point last ? last : null;
        }
        PointReport report = point == null ? null : PointReport.of(position, point);
        Side side = report == null ? position.toMove() : report.side();
        Widgets.setText(title, point == null ? TEXT.get("none") : title(document, point));
        Widgets.setText(ban, report == null ? "" : report.ban());
        Widgets.show(ban, !ban.getText().isEmpty());
        Widgets.setText(makesHeading, TEXT.get("makes", Words.of(side)));
        Widgets.setText(blocksHeading, TEXT.get("blocks", Words.of(side.opponent())));
        makes.forEach((line, label) ->
                show(label, report == null ? null : report.makes().get(line)));
        blocks.forEach((line, label) ->
                show(label, report == null ? null : report.blocks().get(line)));
    }

    private String title(Document document, Point point) {
        Side stone = document.position().stoneAt(point);
        if (stone != null) {
            return TEXT.get("title.stone", point, Words.of(stone));
        }
        Scores scores = analysisService.scores(document);
        Candidate line = scores.at(point);
        if (line == null || !line.isScored()) {
            return point.toString();
        }
        if (!(line.score() instanceof Score.Estimate)) {
            return TEXT.get("title.forced", point, ScoreWords.score(line.score(), scores.toMove()));
        }
        Score shown = scores.shown(line);
        return TEXT.get(
                "title.scored",
                point,
                Words.of(scores.side()),
                ScoreWords.winRate(shown),
                ScoreWords.score(shown, scores.side()),
                line.depth());
    }

    private static void show(Label label, @Nullable Shape shape) {
        Widgets.setText(label, shape == null || shape == Shape.NONE ? "–" : Words.of(shape));
        label.setFont(shape != null && shape.compareTo(Shape.OPEN_THREE) >= 0 ? Widgets.bold() : null);
    }

    private static Label heading(Composite form, String text) {
        Label label = cell(form, 1);
        label.setText(text);
        label.setForeground(Widgets.quiet(label));
        return label;
    }

    private static Label cell(Composite form, int columns) {
        Label label = new Label(form, SWT.WRAP);
        GridDataFactory.fillDefaults().span(columns, 1).grab(true, false).applyTo(label);
        return label;
    }
}
