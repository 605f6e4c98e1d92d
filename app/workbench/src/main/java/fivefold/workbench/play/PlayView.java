package fivefold.workbench.play;

import fivefold.game.play.PlayWords;
import fivefold.game.play.Seat;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.session.play.BoardGame;
import fivefold.session.play.GameCommand;
import fivefold.session.play.PlayService;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.workbench.shell.RecordTabs;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.Widgets;
import jakarta.inject.Inject;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The players and clocks of the game in view, and all that can be done about it. */
public final class PlayView {
    private static final Messages TEXT = Messages.of(PlayView.class);
    private static final List<GameCommand> OFFERED = List.of(
            GameCommand.TAKE_BACK,
            GameCommand.HINT,
            GameCommand.PAUSE,
            GameCommand.DRAW,
            GameCommand.RESIGN,
            GameCommand.RESTART);

    private final OpenRecords openRecords;
    private final PlayService playService;
    private final GameActions gameActions;
    private final Composite form;
    private final Label terms;
    private final Composite game;
    private final Map<Seat, ClockFace> clocks = new EnumMap<>(Seat.class);
    private final Map<GameCommand, Button> buttons = new EnumMap<>(GameCommand.class);
    private final Button scores;

    @Inject
    PlayView(
            Composite parent,
            OpenRecords openRecords,
            PlayService playService,
            GameActions gameActions,
            RecordTabs tabs) {
        this.openRecords = openRecords;
        this.playService = playService;
        this.gameActions = gameActions;
        form = Forms.scrolling(parent);
        GridLayoutFactory.fillDefaults().numColumns(2).margins(10, 6).applyTo(form);
        terms = Forms.paragraph(form, "play-terms", "");
        Forms.button(
                form,
                "play-new",
                TEXT.get("new.button"),
                () -> parent.getDisplay().asyncExec(() -> gameActions.newGame(null)));
        game = new Composite(form, SWT.NONE);
        GridDataFactory.fillDefaults().span(2, 1).grab(true, false).applyTo(game);
        GridLayoutFactory.fillDefaults().applyTo(game);
        for (Seat seat : Seat.values()) {
            clocks.put(seat, new ClockFace(game, seat));
        }
        Composite grid = new Composite(game, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(grid);
        GridLayoutFactory.fillDefaults().numColumns(3).equalWidth(true).applyTo(grid);
        Consumer<GameCommand> perform = command -> {
            tabs.focusBoard();
            gameActions.performSoon(openRecords.active(), meant(command));
        };
        for (GameCommand command : OFFERED) {
            buttons.put(
                    command,
                    Forms.button(grid, "game-" + Ids.of(command), TEXT.nameOf(command), () -> perform.accept(command)));
        }
        buttons.values()
                .forEach(button ->
                        GridDataFactory.fillDefaults().grab(true, false).applyTo(button));
        scores = Widgets.name(new Button(game, SWT.CHECK), "game-scores", TEXT.nameOf(GameCommand.SCORES));
        scores.setText(TEXT.nameOf(GameCommand.SCORES));
        scores.addListener(SWT.Selection, event -> perform.accept(GameCommand.SCORES));
        Widgets.follow(form, this::refresh, playService.changed(), openRecords.changed());
        Widgets.listen(form, playService.ticked(), this::showClocks);
    }

    @Focus
    void focus() {
        form.setFocus();
    }

    /** One button both pauses and resumes. */
    private GameCommand meant(GameCommand command) {
        return command == GameCommand.PAUSE && gameActions.can(openRecords.active(), GameCommand.RESUME)
                ? GameCommand.RESUME
                : command;
    }

    private void refresh() {
        Document document = openRecords.active();
        BoardGame boardGame = playService.of(document);
        String heading = Widgets.literal(
                boardGame == null
                        ? TEXT.get("none")
                        : PlayWords.terms(boardGame.game().terms()));
        if (!heading.equals(terms.getText())) {
            terms.setText(heading);
            Widgets.show(game, boardGame != null);
            Forms.refit(form);
        }
        buttons.forEach((command, button) -> {
            button.setEnabled(gameActions.can(document, meant(command)));
            if (!button.getText().equals(TEXT.nameOf(meant(command)))) {
                button.setText(TEXT.nameOf(meant(command)));
            }
        });
        scores.setEnabled(gameActions.can(document, GameCommand.SCORES));
        scores.setSelection(gameActions.showsScores(document));
        showClocks();
    }

    private void showClocks() {
        BoardGame boardGame = playService.of(openRecords.active());
        if (boardGame != null) {
            clocks.forEach((seat, face) -> face.show(boardGame, seat));
        }
    }
}
