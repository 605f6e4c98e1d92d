package fivefold.workbench.lan;

import static java.util.Objects.requireNonNull;

import fivefold.game.study.Marks;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.lan.classroom.ClassGame;
import fivefold.session.lan.CoachBoard;
import fivefold.session.lan.LanService;
import fivefold.session.looks.Look;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.study.edit.Cursor;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.PositionCanvas;
import fivefold.workbench.ui.Problems;
import fivefold.workbench.ui.Widgets;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;

/** The boards of a class's games, side by side. A click opens one as a record. It closes with the class. */
final class GamesWindow {
    private static final Messages TEXT = Messages.of(GamesWindow.class);
    private static final String ID = "class-games";
    private static final int BOARD = 250;

    private final LanService lanService;
    private final OpenRecords openRecords;
    private final Look look;
    private final Shell shell;
    private final ScrolledComposite scroller;
    private final Composite boards;
    private final Map<Integer, Tile> tiles = new HashMap<>();

    /** A game as its tile last showed it. */
    private record Tile(ClassGame game, PositionCanvas board, Label caption) {}

    private GamesWindow(LanService lanService, OpenRecords openRecords, Look look) {
        this.lanService = lanService;
        this.openRecords = openRecords;
        this.look = look;
        shell = new Shell(requireNonNull(Problems.parent()), SWT.SHELL_TRIM);
        shell.setText(TEXT.get("games.title"));
        shell.setData(Widgets.ID, ID);
        GridLayoutFactory.fillDefaults().margins(8, 8).applyTo(shell);
        Forms.note(shell, "games-note", TEXT.get("games.note"));
        scroller = new ScrolledComposite(shell, SWT.V_SCROLL);
        GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(scroller);
        boards = new Composite(scroller, SWT.NONE);
        RowLayoutFactory.fillDefaults().spacing(12).applyTo(boards);
        scroller.setContent(boards);
        scroller.addListener(SWT.Resize, event -> fit());
        Widgets.listen(shell, lanService.changed(), this::refresh);
        Rectangle screen = shell.getParent().getMonitor().getClientArea();
        shell.setBounds(
                screen.x + screen.width / 10,
                screen.y + screen.height / 10,
                screen.width * 4 / 5,
                screen.height * 4 / 5);
        shell.open();
        refresh();
    }

    static void open(LanService lanService, OpenRecords openRecords, Look look) {
        Stream.of(Display.getCurrent().getShells())
                .filter(open -> ID.equals(open.getData(Widgets.ID)))
                .findFirst()
                .ifPresentOrElse(Shell::setActive, () -> new GamesWindow(lanService, openRecords, look));
    }

    @SuppressWarnings("ReferenceEquality") // each move gives a new state
    private void refresh() {
        CoachBoard coach = lanService.coachBoard();
        if (coach == null) {
            shell.dispose();
            return;
        }
        for (ClassGame game : coach.overview().games()) {
            Tile tile = tiles.get(game.number());
            if (tile == null || tile.game != game) {
                show(tile == null ? newTile(game) : new Tile(game, tile.board, tile.caption));
            }
        }
        fit();
    }

    /** The latest game comes first. */
    private Tile newTile(ClassGame game) {
        Composite tile = new Composite(boards, SWT.NONE);
        tile.moveAbove(null);
        GridLayoutFactory.fillDefaults().spacing(0, 2).applyTo(tile);
        Label title = Forms.paragraph(tile, "game-title-" + game.number(), "");
        Widgets.setText(title, game.title());
        title.setFont(Widgets.bold());
        PositionCanvas board = new PositionCanvas(tile, "game-board-" + game.number(), game.title(), look, BOARD);
        board.onClick(() -> openRecord(requireNonNull(tiles.get(game.number())).game));
        return new Tile(game, board, Forms.paragraph(tile, "game-state-" + game.number(), ""));
    }

    private void show(Tile tile) {
        tiles.put(tile.game.number(), tile);
        tile.board.show(tile.game.game().position(), tile.game.game().moves(), Marks.NONE);
        Widgets.setText(tile.caption, (tile.game.outcome() + "\n" + tile.game.reviewWords()).strip());
    }

    private void openRecord(ClassGame game) {
        Study record = game.record();
        Document document = Document.untitled(game.title(), record);
        openRecords.open(document);
        document.moveTo(new Cursor(0, record.chapter(0).mainLineEnd()));
        shell.close();
    }

    private void fit() {
        boards.setSize(boards.computeSize(scroller.getClientArea().width, SWT.DEFAULT));
    }
}
