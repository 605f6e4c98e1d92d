package fivefold.study.play;

import static java.util.Objects.requireNonNullElse;

import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Result;
import fivefold.game.Side;
import fivefold.game.play.Action;
import fivefold.game.play.Ending;
import fivefold.game.play.Game;
import fivefold.game.play.OpeningRule;
import fivefold.game.play.Player;
import fivefold.game.play.Stage;
import fivefold.game.play.Terms;
import fivefold.game.play.TimeControl;
import fivefold.game.study.Chapter;
import fivefold.game.study.GameInfo;
import fivefold.game.study.OpeningPlay;
import fivefold.game.study.PlayLog;
import fivefold.game.study.Study;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.study.edit.ChapterEdit;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.Edit;
import fivefold.study.edit.Snapshot;
import fivefold.study.review.OpeningRules;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;

/** Between a game and the chapter that records it. The main line holds the stones, so turning a chapter turns its game. */
public final class ScoreSheet {
    private static final Messages TEXT = Messages.of(ScoreSheet.class);
    private static final String OFFER = Ids.of(Stage.Kind.OFFER);

    private ScoreSheet() {}

    /** A new record of a game that is played on this day. */
    public static Study of(Game game, LocalDate day) {
        Study blank = Study.of(
                Chapter.of(game.terms().start()).withInfo(GameInfo.NONE.with(GameInfo.Tag.DATE, day.toString())));
        return entry(game, new Snapshot(blank, Cursor.START)).applyTo(blank).study();
    }

    /** The edit that brings the chapter at a place up to date with a game. */
    public static Edit entry(Game game, Snapshot record) {
        Terms terms = game.terms();
        Ending ending = game.ending();
        String rule = terms.opening() == OpeningRule.FREE ? "" : Ids.of(terms.opening());
        PlayLog log = logOf(game);
        GameInfo before = record.chapter().info();
        GameInfo info = before.with(
                        GameInfo.Tag.BLACK,
                        terms.player(game.holderOf(Side.BLACK)).name())
                .with(
                        GameInfo.Tag.WHITE,
                        terms.player(game.holderOf(Side.WHITE)).name())
                .withResult(ending == null ? null : ending.result())
                .withOpening(
                        terms.prelude().isEmpty()
                                ? new OpeningPlay(
                                        rule,
                                        game.openingPhase().swaps(),
                                        game.openingPhase().offers(),
                                        OpeningRules.addsTwo(log))
                                : before.opening())
                .withPlay(log);
        return new ChapterEdit.Follow(record.cursor(), game.moves(), info);
    }

    /** Whether a chapter holds a game that was played here and is not over. */
    public static boolean isAdjourned(Chapter chapter) {
        return chapter.info().play() != null && chapter.info().result() == null;
    }

    /** The game where the chapter leaves it. A chapter that is no such game, or no longer, is a {@link GameException}. */
    public static Game resume(Chapter chapter) {
        PlayLog log = chapter.info().play();
        List<Move> line = chapter.mainLine();
        if (log == null || log.players().size() != 2 || log.from() < 0 || log.from() > line.size()) {
            throw new GameException(TEXT.get("resume.unfit"));
        }
        Deque<Move> moves = new ArrayDeque<>(line.subList(log.from(), line.size()));
        Game game = replay(
                Game.of(termsOf(chapter, log, line)),
                moves,
                log,
                chapter.info().opening().offers());
        if (!moves.isEmpty()) {
            throw new GameException(TEXT.get("resume.unfit"));
        }
        game = game.spend(log.thinking());
        Result result = chapter.info().result();
        Ending.Cause cause = Ids.find(Ending.Cause.class, log.ending());
        if (game.isOver() || result == null) {
            return game;
        }
        Ending.Cause usual = result == Result.DRAW ? Ending.Cause.AGREEMENT : Ending.Cause.RESIGNATION;
        return game.ended(new Ending(result, cause == Ending.Cause.TIME && result != Result.DRAW ? cause : usual));
    }

    private static Game replay(Game start, Deque<Move> moves, PlayLog log, List<Point> offers) {
        Iterator<Duration> times = log.moveTimes().iterator();
        Iterator<PlayLog.Choice> choices = log.choices().iterator();
        Game game = start;
        while (!game.isOver() && (game.stage().kind().putsStoneDown() ? !moves.isEmpty() : choices.hasNext())) {
            if (game.stage().kind().putsStoneDown()) {
                game = game.spend(times.hasNext() ? times.next() : Duration.ZERO)
                        .after(game.due(), new Action.Place(moves.remove()));
            } else {
                PlayLog.Choice choice = choices.next();
                int offered = game.openingPhase().offers().size();
                boolean offer = choice.word().equals(OFFER) && offered < offers.size();
                game = game.spend(choice.time())
                        .after(game.due(), offer ? new Action.Place(offers.get(offered)) : Action.parse(choice.word()));
            }
        }
        return game;
    }

    private static Terms termsOf(Chapter chapter, PlayLog log, List<Move> line) {
        GameInfo info = chapter.info();
        OpeningRule rule =
                log.from() > 0 ? null : OpeningRule.find(info.opening().rule());
        boolean swapped = rule != null && info.opening().swaps().size() % 2 == 1;
        return new Terms(
                chapter.start(),
                line.subList(0, log.from()),
                requireNonNullElse(rule, OpeningRule.FREE),
                TimeControl.parse(log.clock()),
                new Player(
                        info.get(swapped ? GameInfo.Tag.WHITE : GameInfo.Tag.BLACK),
                        log.players().get(0)),
                new Player(
                        info.get(swapped ? GameInfo.Tag.BLACK : GameInfo.Tag.WHITE),
                        log.players().get(1)),
                log.teaching());
    }

    private static PlayLog logOf(Game game) {
        List<Duration> times = new ArrayList<>();
        List<PlayLog.Choice> choices = new ArrayList<>();
        for (Game.Turn turn : game.turns()) {
            if (turn.kind().putsStoneDown()) {
                times.add(turn.time());
            } else {
                choices.add(new PlayLog.Choice(
                        turn.kind() == Stage.Kind.OFFER ? OFFER : turn.action().word(), turn.time()));
            }
        }
        Terms terms = game.terms();
        Ending ending = game.ending();
        return new PlayLog(
                List.of(terms.first().engine(), terms.second().engine()),
                terms.clock().text(),
                terms.teaching(),
                terms.prelude().size(),
                times,
                choices,
                game.thinking(),
                ending != null && ending.cause().isOffTheBoard() ? Ids.of(ending.cause()) : "");
    }
}
