package fivefold.lan.classroom;

import fivefold.game.Side;
import fivefold.game.play.Game;
import fivefold.game.play.PlayWords;
import fivefold.game.study.Chapter;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.LibraryEdit;
import fivefold.study.play.ScoreSheet;
import fivefold.study.review.ReviewWords;
import fivefold.study.review.ReviewedGame;
import fivefold.study.review.Summary;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * A game between two pupils at one moment.
 *
 * @param number counts the games of a class from 1
 * @param stopped whether the coach has ended it
 * @param review null until the engine has been through it
 */
public record ClassGame(
        int number,
        Instant begun,
        Game game,
        boolean stopped,
        @Nullable ReviewedGame review) {
    private static final Messages TEXT = Messages.of(ClassGame.class);

    public boolean isRunning() {
        return !stopped && !game.isOver();
    }

    /** Such as "Ann – Ben", Black first. */
    public String title() {
        return PlayWords.nameOf(game, game.holderOf(Side.BLACK)) + " – "
                + PlayWords.nameOf(game, game.holderOf(Side.WHITE));
    }

    /** Whose turn it is, or how it ended. */
    public String outcome() {
        return stopped ? TEXT.get("game.stopped") : PlayWords.state(game);
    }

    /** Each side's accuracy, and the move that decided; empty without a review. */
    public String reviewWords() {
        if (review == null || !review.isComplete()) {
            return "";
        }
        Summary summary = new Summary(review);
        return Words.sentences(
                TEXT.get(
                        "game.accuracy",
                        ReviewWords.accuracy(summary, Side.BLACK),
                        ReviewWords.accuracy(summary, Side.WHITE)),
                ReviewWords.headline(summary));
    }

    /** With its review, if it has one. */
    public Study record() {
        Study played = ScoreSheet.of(game, LocalDate.ofInstant(begun, ZoneId.systemDefault()));
        if (isRunning()) {
            // Without its log of turns, or the coach's copy would be offered as a game to go on with.
            GameInfo info = played.chapter(0).info();
            GameInfo names = GameInfo.NONE
                    .with(GameInfo.Tag.BLACK, info.get(GameInfo.Tag.BLACK))
                    .with(GameInfo.Tag.WHITE, info.get(GameInfo.Tag.WHITE));
            return Study.of(Chapter.ofLine(game.terms().start(), game.moves()).withInfo(names));
        }
        return review == null
                ? played
                : new LibraryEdit.StoreReview(Cursor.START, 0, review)
                        .applyTo(played)
                        .study();
    }

    ClassGame with(Game later) {
        return new ClassGame(number, begun, later, stopped, review);
    }

    ClassGame with(ReviewedGame done) {
        return new ClassGame(number, begun, game, stopped, done);
    }

    ClassGame stop() {
        return new ClassGame(number, begun, game, true, review);
    }
}
