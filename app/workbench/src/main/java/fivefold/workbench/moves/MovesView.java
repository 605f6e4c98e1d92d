package fivefold.workbench.moves;

import fivefold.game.Outcome;
import fivefold.game.Side;
import fivefold.game.overlay.Ink;
import fivefold.game.study.Glyph;
import fivefold.game.study.Grade;
import fivefold.game.study.Judgement;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Question;
import fivefold.game.study.Score;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.scene.Curve;
import fivefold.scene.GameFigures;
import fivefold.scene.Perspective;
import fivefold.scene.ProofMarks;
import fivefold.scene.ReviewFigures;
import fivefold.session.analysis.AnalysisService;
import fivefold.session.moves.MoveRow;
import fivefold.session.moves.MoveRows;
import fivefold.session.proof.Proofs;
import fivefold.session.proof.Verdicts;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.records.TreeSize;
import fivefold.session.review.ReviewService;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.study.proof.Distances;
import fivefold.study.review.OpeningStory;
import fivefold.study.review.ReviewWords;
import fivefold.study.text.ScoreWords;
import fivefold.workbench.paint.Sprites;
import fivefold.workbench.ui.DelayedUpdate;
import fivefold.workbench.ui.MoveMenu;
import fivefold.workbench.ui.RowList;
import fivefold.workbench.ui.RowList.Column;
import fivefold.workbench.ui.Widgets;
import jakarta.inject.Inject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.e4.ui.services.EMenuService;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.jspecify.annotations.Nullable;

/** The score sheet: each move with its glyph or grade, the win rate after it, its board text and the start of its comment. */
public final class MovesView {
    private static final Messages TEXT = Messages.of(MovesView.class);
    private static final Pattern BLANKS = Pattern.compile("[\\s\\p{Cc}]+");
    private static final int EXCERPT = 120;

    private final OpenRecords openRecords;
    private final AnalysisService analysisService;
    private final ReviewService reviewService;
    private final Settings settings;
    private final Verdicts verdicts;
    private final RowList list;
    private final Sprites sprites;
    private final DelayedUpdate catchUp;

    /** Each record keeps its open folds for as long as it is open itself. */
    private final Map<Document, MoveRows> sheets = new HashMap<>();

    private @Nullable MoveRows shown;

    /** Of the analysis that the rows were made from. */
    private long revision;

    @Inject
    MovesView(
            Composite parent,
            OpenRecords openRecords,
            AnalysisService analysisService,
            ReviewService reviewService,
            Settings settings,
            Proofs proofs,
            EMenuService menus) {
        this.verdicts = proofs.verdicts();
        this.reviewService = reviewService;
        this.openRecords = openRecords;
        this.analysisService = analysisService;
        this.settings = settings;
        list = Widgets.name(new RowList(parent, true), "moves", TEXT.get("name"));
        sprites = new Sprites(list);
        catchUp = new DelayedUpdate(list, () -> {
            revision = analysisService.revision();
            refresh();
        });
        list.addListener(SWT.MouseDown, this::click);
        list.addListener(SWT.MenuDetect, event -> {
            if (event.detail == SWT.MENU_MOUSE) {
                jumpTo(list.rowAt(list.toControl(event.x, event.y).y));
            }
        });
        list.addListener(SWT.Resize, event -> centre(sheet()));
        MoveMenu.attach(list, menus);
        // A hidden view must not hold on to a library that was closed.
        Widgets.listen(list, analysisService.changed(), this::forgetClosedRecords);
        Widgets.follow(list, this::refresh, analysisService.changed(), reviewService.progressed(), verdicts.changed());
    }

    @Focus
    void focus() {
        list.setFocus();
    }

    private void forgetClosedRecords() {
        if (sheets.keySet().retainAll(openRecords.documents())) {
            shown = null;
            list.setRows(0, List.<RowList.Row>of()::get);
        }
    }

    private MoveRows sheet() {
        return sheets.computeIfAbsent(
                openRecords.active(),
                document ->
                        new MoveRows(document.now().chapter(), document.now().path(), document.line()));
    }

    private void refresh() {
        list.setColumns(List.of(
                new Column(TEXT.get("column.move"), "", SWT.LEFT, 14),
                new Column("", TEXT.get("column.others.tip"), SWT.RIGHT, 4),
                new Column(TEXT.get("column.value." + Ids.of(settings.get(Setting.PERSPECTIVE))), "", SWT.RIGHT, 15),
                new Column(
                        hasSizes() ? TEXT.get("column.size") : "",
                        TEXT.get("column.size.tip"),
                        SWT.RIGHT,
                        hasSizes() ? 7 : 0),
                new Column(TEXT.get("column.comment"), TEXT.get("column.comment.tip"), SWT.LEFT, 0)));
        Document document = openRecords.active();
        MoveRows sheet = sheet();
        if (sheet.follow(document.now().chapter(), document.now().path(), document.line()) || !sheet.equals(shown)) {
            centre(sheet);
        } else if (revision != analysisService.revision()) {
            catchUp.request();
        } else {
            list.setRows(sheet.entries().size(), rowsOf(sheet));
        }
        shown = sheet;
    }

    private void centre(MoveRows sheet) {
        list.setRowsAround(sheet.current(), sheet.entries().size(), rowsOf(sheet));
    }

    private void click(Event event) {
        int index = list.rowAt(event.y);
        if (event.button != 1 || index == RowList.NO_ROW) {
            return;
        }
        if (list.isOnFold(index, event.x)) {
            sheet().toggle(sheet().entries().get(index));
            list.select(sheet().current());
            list.setRows(sheet().entries().size(), rowsOf(sheet()));
        } else if (event.count == 1) {
            // The second click of a double click would land on a row that the first has scrolled there.
            jumpTo(index);
        }
    }

    private void jumpTo(int index) {
        if (index != RowList.NO_ROW) {
            openRecords.active().moveTo(sheet().entries().get(index).row().path());
        }
    }

    private IntFunction<RowList.Row> rowsOf(MoveRows sheet) {
        List<MoveRows.Entry> entries = sheet.entries();
        OpeningStory opening = OpeningStory.of(openRecords.active().now().chapter());
        revision = analysisService.revision();
        return index -> describe(entries.get(index), opening);
    }

    private RowList.Row describe(MoveRows.Entry entry, OpeningStory opening) {
        MoveRow row = entry.row();
        Notes notes = row.node().notes();
        Glyph glyph = notes.glyph();
        boolean start = row.path().isRoot();
        Judgement judgement = start ? null : reviewService.judgementAt(openRecords.active(), row.path(), row.node());
        Grade fault = judgement != null && judgement.isFault() ? judgement.grade() : null;
        String sign = glyph == null ? ReviewWords.symbol(fault) : glyph.symbol();
        Ink ink = glyph != null ? GameFigures.inkOf(glyph) : fault != null ? ReviewFigures.inkOf(fault) : null;
        String move = start
                ? TEXT.get("start")
                : TEXT.get("move", row.path().depth(), row.node().move(), sign);
        String others = entry.others() == 0 ? "" : TEXT.get("others", entry.others());
        String words = Stream.of(
                        questionOf(notes),
                        excerpt(notes.pageTitle()),
                        openingOf(row, opening),
                        verdictOf(row),
                        wordsOf(notes))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
        return new RowList.Row(
                entry.indent(),
                entry.fold(),
                start ? null : sprites.bullet(row.position().toMove().opponent()),
                start || ink == null ? null : Widgets.legible(list, ink),
                List.of(
                        move.strip(),
                        others,
                        valueOf(row, judgement),
                        sizeOf(row),
                        words.isEmpty() ? reviewOf(row, judgement) : words));
    }

    /** A game has no use for the column. */
    private boolean hasSizes() {
        Document document = openRecords.active();
        Node root = document.now().chapter().root();
        return TreeSize.isLibrary(root) || (root.movesBelow() > document.line().depth() && verdicts.bearOn(document));
    }

    private String sizeOf(MoveRow row) {
        return row.node().childCount() > 0 && hasSizes()
                ? ProofMarks.shortSize(row.node().movesBelow())
                : "";
    }

    private static String openingOf(MoveRow row, OpeningStory opening) {
        return row.path().variationStart().isRoot() ? opening.at(row.path().depth()) : "";
    }

    private String verdictOf(MoveRow row) {
        return row.path().isRoot() ? "" : verdicts.wordsOf(openRecords.active(), row.positionBefore(), row.node());
    }

    private static String reviewOf(MoveRow row, @Nullable Judgement judgement) {
        if (judgement != null) {
            return ReviewWords.explanation(row.positionBefore(), row.node().move(), judgement);
        }
        return row.node().notes().review().suggested() && row.path().index() > 0 ? TEXT.get("suggested") : "";
    }

    private String valueOf(MoveRow row, @Nullable Judgement judgement) {
        Outcome outcome = row.position().outcome();
        if (outcome != null) {
            return TEXT.nameOf(outcome.result());
        }
        Score value = Curve.valueAfter(judgement, analysisService.best(row.position(), row.node()));
        if (value == null) {
            return "";
        }
        Perspective perspective = settings.get(Setting.PERSPECTIVE);
        Side toMove = row.position().toMove();
        return ScoreWords.value(perspective.view(value, toMove), perspective.side(toMove));
    }

    private static String questionOf(Notes notes) {
        Question question = notes.question();
        return question == null
                ? ""
                : TEXT.get("question", excerpt(question.prompt())).strip();
    }

    private static String wordsOf(Notes notes) {
        String comment = excerpt(notes.comment());
        String boardText = excerpt(Distances.withoutDistance(notes.signpost().text()));
        return boardText.isEmpty()
                ? comment
                : TEXT.get("boardText", boardText, comment).strip();
    }

    private static String excerpt(String text) {
        return BLANKS.matcher(text.substring(0, Math.min(text.length(), EXCERPT)))
                .replaceAll(" ")
                .strip();
    }
}
