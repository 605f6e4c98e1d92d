package fivefold.workbench.play;

import fivefold.game.play.Action;
import fivefold.game.play.PlayWords;
import fivefold.game.play.Stage;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.session.play.BoardGame;
import fivefold.session.play.GameCommand;
import fivefold.session.play.PlayService;
import fivefold.session.records.Document;
import fivefold.workbench.ui.AnswerStrip;
import fivefold.workbench.ui.Widgets;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Spinner;

/** The strip beside a board that says who must do what, with the buttons for whatever is being asked. */
public final class PlayBar {
    private static final Messages TEXT = Messages.of(PlayBar.class);
    private static final List<GameCommand> OFFERED = List.of(
            GameCommand.INSIST,
            GameCommand.TAKE_BACK,
            GameCommand.PLAY_ON,
            GameCommand.ACCEPT,
            GameCommand.DECLINE,
            GameCommand.WITHDRAW,
            GameCommand.RESUME,
            GameCommand.LEAVE,
            GameCommand.REVIEW,
            GameCommand.REMATCH);

    private final Document document;
    private final PlayService playService;
    private final AnswerStrip strip;
    private final Spinner count;
    private final Button announce;
    private final Map<Action.Option, Button> options = new EnumMap<>(Action.Option.class);
    private final Map<GameCommand, Button> buttons = new EnumMap<>(GameCommand.class);

    /** Most records never hold a game, so the widgets wait until one does. */
    public static void addTo(
            Composite parent,
            Document document,
            PlayService playService,
            GameActions gameActions,
            Runnable focusBoard) {
        Widgets.once(
                parent,
                playService.changed(),
                () -> playService.of(document) != null,
                () -> new PlayBar(parent, document, playService, gameActions, focusBoard));
    }

    private PlayBar(
            Composite parent,
            Document document,
            PlayService playService,
            GameActions gameActions,
            Runnable focusBoard) {
        this.document = document;
        this.playService = playService;
        strip = new AnswerStrip(parent, "play", TEXT.get("state"), focusBoard);

        Consumer<Action> choose = action -> Optional.ofNullable(playService.of(document))
                .ifPresent(boardGame -> gameActions.choose(boardGame, action));
        for (Action.Option option : Action.Option.values()) {
            options.put(option, button(Ids.of(option), PlayWords.name(option), () -> choose.accept(option)));
        }
        count = Widgets.name(strip.add(row -> new Spinner(row, SWT.BORDER)), "play-count", TEXT.get("count"));
        count.setValues(2, 1, 2, 0, 1, 1);
        announce = button(
                "announce", TEXT.get("announce"), () -> choose.accept(new Action.Announce(count.getSelection())));
        OFFERED.forEach(command -> buttons.put(
                command,
                button(Ids.of(command), TEXT.nameOf(command), () -> gameActions.performSoon(document, command))));
        Widgets.listen(announce, playService.changed(), this::refresh);
        refresh();
    }

    private Button button(String id, String label, Runnable action) {
        return strip.button("play-" + id, label, action);
    }

    private void refresh() {
        BoardGame boardGame = playService.of(document);
        if (boardGame == null) {
            strip.hide();
            return;
        }
        Stage stage = boardGame.game().stage();
        boolean asked = boardGame.isUsersTurn() && !boardGame.can(GameCommand.ACCEPT);
        options.forEach((option, button) ->
                Widgets.show(button, asked && stage.options().contains(option)));
        Widgets.show(count, asked && stage.kind() == Stage.Kind.COUNT);
        Widgets.show(announce, asked && stage.kind() == Stage.Kind.COUNT);
        count.setMaximum(Math.max(2, stage.most()));
        buttons.forEach((command, button) -> Widgets.show(
                button,
                boardGame.can(
                        switch (command) {
                            case TAKE_BACK -> GameCommand.PLAY_ON;
                            case LEAVE -> GameCommand.RESUME;
                            default -> command;
                        })));
        strip.show(boardGame.words(), false);
    }
}
