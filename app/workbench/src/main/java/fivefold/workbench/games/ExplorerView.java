package fivefold.workbench.games;

import fivefold.database.games.GameRow;
import fivefold.database.games.Results;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.scene.Scores;
import fivefold.session.analysis.AnalysisService;
import fivefold.session.atlas.AtlasValue;
import fivefold.session.board.Overlays;
import fivefold.session.games.ExplorerRows;
import fivefold.session.games.ExplorerService;
import fivefold.session.games.GameCollection;
import fivefold.session.moves.Fold;
import fivefold.session.records.Document;
import fivefold.session.records.Editor;
import fivefold.session.records.OpenRecords;
import fivefold.session.records.Pointing;
import fivefold.study.atlas.AtlasPosition;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.RowList;
import fivefold.workbench.ui.ValueTable;
import fivefold.workbench.ui.Widgets;
import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.jspecify.annotations.Nullable;

/** What was played in the position on the board, beside the repertoire, the engine and the atlas, and the games that reached it. */
public final class ExplorerView {
    private static final Messages TEXT = Messages.of(ExplorerView.class);

    private final OpenRecords openRecords;
    private final AnalysisService analysisService;
    private final ExplorerService explorer;
    private final Overlays overlays;
    private final AtlasValue atlas;
    private final CLabel summary;
    private final Label trouble;
    private final Button drawn;
    private final Button listed;
    private final RowList moves;
    private final ValueTable<GameRow> games;
    private List<ExplorerRows.Row> rows = List.of();
    private List<GameRow> gamesShown = List.of();

    @Inject
    ExplorerView(
            Composite parent,
            OpenRecords openRecords,
            AnalysisService analysisService,
            ExplorerService explorer,
            GameCollection gameCollection,
            Overlays overlays,
            AtlasValue atlas,
            Editor editor,
            Pointing pointing) {
        this.openRecords = openRecords;
        this.analysisService = analysisService;
        this.explorer = explorer;
        this.overlays = overlays;
        this.atlas = atlas;
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        Composite top = Forms.row(parent, 3);
        summary = Widgets.ticker(top, SWT.LEFT, "explorer-summary", TEXT.get("games"));
        listed = Forms.check(top, "explorer-listed", TEXT.get("listed"), this::refresh);
        drawn = Forms.check(top, "explorer-drawn", TEXT.get("drawn"), () -> overlays.toggle(explorer.id()));
        trouble = Widgets.name(new Label(parent, SWT.WRAP), "explorer-trouble", TEXT.get("trouble"));
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(100, SWT.DEFAULT)
                .indent(8, 0)
                .applyTo(trouble);
        moves = Widgets.name(new RowList(parent, false), "explorer", TEXT.get("moves"));
        GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(moves);
        games = GameTable.in(parent, SWT.SINGLE, "explorer-games");

        games.onOpen(game -> gameCollection.open(game, openRecords.active().position()));
        moves.addListener(
                SWT.MouseMove,
                event -> pointing.at(openRecords.active(), moveAt(event.y) instanceof Point point ? point : null));
        moves.addListener(SWT.MouseExit, event -> pointing.at(openRecords.active(), null));
        moves.addListener(SWT.MouseDown, event -> {
            Move move = moveAt(event.y);
            if (move != null && event.button == 1) {
                editor.play(openRecords.active(), move);
            }
        });
        Widgets.follow(summary, this::refresh, analysisService.changed(), explorer.changed(), atlas.changed());
    }

    @Focus
    void focus() {
        (listed.getSelection() ? games.control() : moves).setFocus();
    }

    private void refresh() {
        explorer.follow();
        atlas.follow();
        Document document = openRecords.active();
        ExplorerRows explored = explorer.present();
        Scores scores = analysisService.scores(document);
        drawn.setSelection(overlays.isOn(explorer.id()));
        Widgets.show(moves, !listed.getSelection());
        Widgets.show(games.control(), listed.getSelection());
        summary.setText(Widgets.literal(
                document.hidesScores()
                        ? TEXT.get("hidden")
                        : explored == null
                                ? ""
                                : TEXT.get(
                                        "reached",
                                        explored.games().total().games(),
                                        Words.of(document.position().rule()))));
        Widgets.setText(trouble, explorer.trouble());
        Widgets.show(trouble, !trouble.getText().isEmpty());
        moves.setColumns(List.of(
                column("move", SWT.LEFT, 7, scores),
                column("count", SWT.RIGHT, 8, scores),
                column("outcomes", SWT.RIGHT, 17, scores),
                column("score", SWT.RIGHT, 8, scores),
                column("engine", SWT.RIGHT, 8, scores),
                column("atlas", SWT.RIGHT, 7, scores),
                column("repertoire", SWT.LEFT, 10, scores)));
        List<ExplorerRows.Row> present = explored == null ? List.of() : explored.rows();
        rows = present;
        AtlasPosition found = atlas.present();
        moves.setRows(present.size(), index -> cells(present.get(index), scores, found));
        List<GameRow> reached = explored == null || !listed.getSelection()
                ? List.of()
                : explored.games().games();
        if (!reached.equals(gamesShown)) {
            gamesShown = reached;
            games.show(reached);
        }
    }

    private @Nullable Move moveAt(int y) {
        int index = moves.rowAt(y);
        return index == RowList.NO_ROW || index >= rows.size()
                ? null
                : rows.get(index).move();
    }

    private static RowList.Column column(String key, int alignment, int digits, Scores scores) {
        String side = Words.of(scores.side());
        return new RowList.Column(
                TEXT.get("column." + key, side), TEXT.get("column." + key + ".tip", side), alignment, digits);
    }

    private static RowList.Row cells(ExplorerRows.Row row, Scores scores, @Nullable AtlasPosition found) {
        Results results = row.results();
        return new RowList.Row(
                0,
                Fold.NONE,
                null,
                null,
                List.of(
                        row.move().toString(),
                        ExplorerRows.brief(results.games()),
                        results.games() == 0
                                ? ""
                                : Stream.of(results.black(), results.draws(), results.white())
                                        .map(ExplorerRows::brief)
                                        .collect(Collectors.joining(" · ")),
                        row.score(scores.side()),
                        row.engine(scores),
                        found == null ? "" : row.atlas(found, scores.side()),
                        row.inRepertoire() ? "✓" : ""));
    }
}
