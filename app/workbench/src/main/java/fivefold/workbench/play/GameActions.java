package fivefold.workbench.play;

import fivefold.game.GameException;
import fivefold.game.play.Action;
import fivefold.game.play.PlayWords;
import fivefold.game.play.Terms;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.session.analysis.EngineCatalog;
import fivefold.session.events.Notices;
import fivefold.session.play.BoardGame;
import fivefold.session.play.GameCommand;
import fivefold.session.play.LocalGame;
import fivefold.session.play.PlayService;
import fivefold.session.records.Document;
import fivefold.session.review.ReviewService;
import fivefold.session.settings.Arrangement;
import fivefold.session.settings.Settings;
import fivefold.study.edit.Snapshot;
import fivefold.study.play.ScoreSheet;
import fivefold.workbench.review.ReviewView;
import fivefold.workbench.shell.PerspectiveSwitcher;
import fivefold.workbench.ui.Problems;
import jakarta.inject.Inject;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.swt.widgets.Display;
import org.jspecify.annotations.Nullable;

/** Carries out what the Play menu and the game's buttons ask for, with the questions and the perspectives that go with it. */
@Creatable
public final class GameActions {
    private static final Messages TEXT = Messages.of(GameActions.class);

    private final PlayService playService;
    private final Settings settings;
    private final EngineCatalog catalog;
    private final PerspectiveSwitcher perspectives;
    private final Notices notices;
    private final ReviewService reviewService;

    @Inject
    GameActions(
            PlayService playService,
            Settings settings,
            EngineCatalog catalog,
            PerspectiveSwitcher perspectives,
            Notices notices,
            ReviewService reviewService) {
        this.playService = playService;
        this.settings = settings;
        this.catalog = catalog;
        this.perspectives = perspectives;
        this.notices = notices;
        this.reviewService = reviewService;
    }

    /** {@code from} is the place to play on from, or null for an empty board. */
    public void newGame(@Nullable Snapshot from) {
        Terms terms = NewGameDialog.ask(settings, catalog.all(), from);
        if (terms != null) {
            begin(terms);
        }
    }

    public boolean can(Document document, GameCommand command) {
        BoardGame boardGame = playService.of(document);
        if (boardGame != null) {
            return boardGame.can(command);
        }
        boolean adjourned = ScoreSheet.isAdjourned(document.kept().chapter());
        return playService.canTakeUp(document)
                && (adjourned
                        ? command == GameCommand.RESUME
                        : command == GameCommand.TAKE_BACK || command == GameCommand.REMATCH);
    }

    public boolean showsScores(Document document) {
        BoardGame boardGame = playService.of(document);
        return boardGame != null && boardGame.showsScores();
    }

    /** The game may have moved on while a question was open, so the command is checked again after it. */
    public void perform(Document document, GameCommand command) {
        try {
            if (can(document, command) && playService.of(document) == null) {
                playService.takeUp(document);
            }
            BoardGame boardGame = playService.of(document);
            if (boardGame != null && boardGame.can(command) && isMeant(boardGame, command) && boardGame.can(command)) {
                perform(boardGame, command);
            }
        } catch (GameException refusal) {
            notices.warn(refusal.getMessage());
        }
    }

    /** For a button, which a change of perspective would dispose of in the middle of its own click. */
    void performSoon(Document document, GameCommand command) {
        Display.getCurrent().asyncExec(() -> perform(document, command));
    }

    void choose(BoardGame boardGame, Action action) {
        try {
            boardGame.act(boardGame.user(), action);
        } catch (GameException refusal) {
            notices.warn(refusal.getMessage());
        }
    }

    private void perform(BoardGame boardGame, GameCommand command) {
        Terms terms = boardGame.game().terms();
        if (command == GameCommand.LEAVE) {
            boardGame.settle();
            playService.leave(boardGame);
        } else if (command == GameCommand.REVIEW) {
            playService.leave(boardGame);
            reviewService.toggle(boardGame.document());
            perspectives.show(Arrangement.ANALYSIS, ReviewView.ID);
        } else if (boardGame instanceof LocalGame
                && boardGame.game().isOver()
                && (command == GameCommand.REMATCH || command == GameCommand.RESTART)) {
            begin(command == GameCommand.REMATCH ? terms.reversed() : terms);
        } else {
            if (command == GameCommand.RESUME) {
                perspectives.show(Arrangement.PLAY);
            }
            boardGame.perform(command);
        }
    }

    private void begin(Terms terms) {
        // In this order the game's board is made once.
        perspectives.show(Arrangement.PLAY);
        playService.begin(terms);
    }

    private static boolean isMeant(BoardGame boardGame, GameCommand command) {
        boolean grave = command == GameCommand.RESIGN
                || (command == GameCommand.LEAVE && boardGame.isAwaitedByOthers())
                || (command == GameCommand.RESTART
                        && !boardGame.game().isOver()
                        && !boardGame.game().turns().isEmpty());
        return !grave
                || Problems.ask(
                                TEXT.nameOf(command),
                                TEXT.get(
                                        "sure." + Ids.of(command),
                                        PlayWords.nameOf(boardGame.game(), boardGame.user())),
                                TEXT.nameOf(command))
                        == 0;
    }
}
