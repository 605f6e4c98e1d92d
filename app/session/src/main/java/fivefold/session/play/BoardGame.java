package fivefold.session.play;

import static java.util.Objects.requireNonNull;

import fivefold.game.Foul;
import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Side;
import fivefold.game.overlay.Figure;
import fivefold.game.play.Action;
import fivefold.game.play.Game;
import fivefold.game.play.PlayWords;
import fivefold.game.play.Seat;
import fivefold.game.study.Chapter;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.scene.PlayFigures;
import fivefold.session.records.BoardMode;
import fivefold.session.records.Document;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.Edit;
import fivefold.study.edit.NoteEdit;
import fivefold.study.edit.Snapshot;
import fivefold.study.play.ScoreSheet;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A game on a record's board, as the user takes part in it. It keeps the record up to date and turns clicks into
 * actions; who runs the game is a subclass's business. For the UI thread.
 */
public abstract class BoardGame implements BoardMode.GameMode {
    private static final Messages TEXT = Messages.of(BoardGame.class);

    private final Document document;
    private final int chapter;
    private final GameEffects effects;
    private Game written;
    private boolean scoresShown;
    private @Nullable Point warnedOf;

    /** The game is that of the record's present chapter. */
    protected BoardGame(Document document, Game game, GameEffects effects) {
        this.document = document;
        this.chapter = document.kept().cursor().chapter();
        this.effects = effects;
        this.written = game;
    }

    /** With the clocks as they are now. */
    public abstract Game game();

    /** Whether the user acts for a seat. */
    protected abstract boolean controls(Seat seat);

    /** Whether clocks run and turns can be taken. */
    public abstract boolean isUnderWay();

    /** What the user should know beside the state of the game; mostly empty. */
    protected abstract String remark();

    public abstract void act(Seat seat, Action action);

    /** Of the commands that only the runner of the game can judge. */
    protected abstract boolean allows(GameCommand command);

    protected abstract void carryOut(GameCommand command);

    /** Lets time pass. It is called several times a second while the game is under way. */
    protected abstract void tick();

    /** The user has left, or closed the record. */
    protected abstract void leave();

    /** The program is ending. */
    protected void shutDown() {
        leave();
    }

    /** Whether leaving now would walk out on somebody. */
    public boolean isAwaitedByOthers() {
        return false;
    }

    /** The board is out of sight: another tab is in front, or an exercise covers it. */
    protected void lookAway() {}

    protected @Nullable Point hintedPoint() {
        return null;
    }

    public final Document document() {
        return document;
    }

    public final boolean can(GameCommand command) {
        Game game = game();
        Game.Proposal proposal = game.proposal();
        return switch (command) {
            case DRAW -> isUnderWay() && !game.isOver() && proposal == null && controls(user()) && allows(command);
            case RESIGN -> !game.isOver() && controls(user()) && (isUnderWay() || allows(command));
            case INSIST -> warnedOf != null && isUsersTurn();
            case ACCEPT, DECLINE -> proposal != null && controls(proposal.by().other());
            case WITHDRAW ->
                proposal != null
                        && controls(proposal.by())
                        && !controls(proposal.by().other());
            case REVIEW -> game.isOver() && !game.moves().isEmpty();
            case LEAVE -> true;
            default -> allows(command);
        };
    }

    /** A command that is possible. Those that reach beyond this game are {@code GameActions}'. */
    public final void perform(GameCommand command) {
        Game.Proposal proposal = game().proposal();
        switch (command) {
            case DRAW -> act(user(), Action.Wish.DRAW);
            case RESIGN -> act(user(), Action.Saying.RESIGN);
            case INSIST -> act(user(), new Action.Place(requireNonNull(warnedOf)));
            case ACCEPT, DECLINE -> act(requireNonNull(proposal).by().other(), Action.Saying.valueOf(command.name()));
            case WITHDRAW -> act(requireNonNull(proposal).by(), Action.Saying.WITHDRAW);
            case SCORES -> {
                scoresShown = !scoresShown;
                document.changed().fire();
            }
            default -> carryOut(command);
        }
    }

    /** The seat that the user acts for: of two at one board, the one that is due. */
    public final Seat user() {
        return controls(game().due()) ? game().due() : game().due().other();
    }

    /** False for a spectator, and between two engines. */
    public final boolean isPlayedByUser() {
        return controls(user());
    }

    /** The game with the notes and details that its record has. */
    public final Chapter record() {
        return ScoreSheet.entry(game(), new Snapshot(document.kept().study(), end()))
                .applyTo(document.kept().study())
                .chapter();
    }

    public final boolean isUsersTurn() {
        return isUnderWay() && !game().isOver() && controls(game().due());
    }

    /** What has just happened, and what is to be done. */
    public final String words() {
        Game game = game();
        Foul foul = warnedOf == null ? null : game.foulAt(warnedOf);
        String news = Stream.of(
                        foul == null ? "" : PlayWords.warning(requireNonNull(warnedOf), foul),
                        remark(),
                        PlayWords.proposal(game),
                        PlayWords.lastTurn(game))
                .filter(part -> !part.isEmpty())
                .findFirst()
                .orElse(PlayWords.terms(game.terms()));
        return isUnderWay() || game.isOver() ? news + "\n" + PlayWords.state(game) : news;
    }

    public final boolean showsScores() {
        return scoresShown;
    }

    /** Whether the record is still that of the game. It can be edited after the end, and be read again from its file. */
    final boolean isIntact() {
        Study study = document.kept().study();
        Chapter record = chapter < study.chapters().size() ? study.chapter(chapter) : null;
        return record != null
                && record.start().equals(written.terms().start())
                && (record.info().result() == null || written.isOver())
                && record.mainLine().equals(written.moves());
    }

    /** To be called after every change but the passing of time. */
    protected final void changed() {
        Game game = game();
        Game before = written;
        warnedOf = null;
        if (!game.turns().equals(before.turns())
                || !Objects.equals(game.ending(), before.ending())
                || !game.terms().equals(before.terms())) {
            boolean browsing = !isAtEnd() && !controls(Seat.FIRST) && !controls(Seat.SECOND);
            boolean commenting = document.nextUndo() instanceof NoteEdit.SetComment && !controls(before.due());
            write(game, browsing || commenting);
        }
        effects.announce(this, before, game);
        if (before.isOver() != game.isOver()) {
            // What the record may show and take has changed, after the edit that announced the move.
            document.changed().fire();
        }
    }

    @Override
    public final boolean ownsMoves() {
        return !game().isOver();
    }

    @Override
    public final boolean takesClicks() {
        return ownsMoves() || isAtEnd();
    }

    @Override
    public final boolean hidesScores() {
        return !game().isOver() && !scoresShown;
    }

    @Override
    public final void enter(Move move) {
        if (!isAtEnd()) {
            document.jumpTo(end());
            throw new GameException(TEXT.get("backToGame"));
        }
        if (isUsersTurn() && move instanceof Point point && game().foulAt(point) != null) {
            warnedOf = point;
            effects.announce(this, written, written);
        } else if (isUsersTurn()) {
            act(game().due(), new Action.Place(move));
        }
    }

    @Override
    public final @Nullable Side stoneFor(Point point) {
        return isAtEnd() && isUsersTurn() && game().takes(point)
                ? game().position().toMove()
                : null;
    }

    @Override
    public final void takeBack() {
        if (can(GameCommand.TAKE_BACK)) {
            carryOut(GameCommand.TAKE_BACK);
        }
    }

    @Override
    public final void draw(Consumer<Figure> scene) {
        if (isAtEnd()) {
            PlayFigures.opening(game(), scene);
            Optional.ofNullable(hintedPoint()).ifPresent(point -> PlayFigures.hint(point, scene));
            effects.animate(this, scene);
        }
    }

    @Override
    public final void settle() {
        if (!game().isOver()
                && game().terms().clock().isTimed()
                && !game().thinking().equals(written.thinking())) {
            write(game(), true);
        }
    }

    private void write(Game game, boolean stayPut) {
        Snapshot kept = document.kept();
        Edit entry = ScoreSheet.entry(game, new Snapshot(kept.study(), end()));
        written = game;
        document.applyForMode(entry);
        if (stayPut && document.mode().equals(this)) {
            document.jumpTo(kept.cursor().within(document.kept().study()));
        }
    }

    private boolean isAtEnd() {
        return chapter < document.kept().study().chapters().size()
                && document.cursor().equals(end());
    }

    private Cursor end() {
        return new Cursor(chapter, document.kept().study().chapter(chapter).mainLineEnd());
    }
}
