package fivefold.coach.play;

import fivefold.coach.exercises.PlainWords;
import fivefold.coach.review.Judge;
import fivefold.engine.Engine;
import fivefold.engine.EngineException;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.play.Action;
import fivefold.game.play.Game;
import fivefold.game.play.Player;
import fivefold.game.play.TimeControl;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Grade;
import fivefold.game.study.Judgement;
import fivefold.game.study.Score;
import fivefold.game.symmetry.Symmetries;
import fivefold.game.text.Messages;
import fivefold.study.atlas.AtlasSource;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The engines at one table, and what is asked of them. For one thread, which they hold up while they think. */
final class GameEngines implements AutoCloseable {
    private static final Messages TEXT = Messages.of(GameEngines.class);

    /** For a move without a clock. The levels need far less. */
    private static final Duration USUAL_TIME = Duration.ofSeconds(2);

    private static final Duration LONGEST_TIME = Duration.ofSeconds(10);
    private static final Duration ADVICE_TIME = Duration.ofMillis(300);
    private static final Duration TEACHER_TIME = Duration.ofMillis(150);
    private static final int MOVES_PLANNED_FOR = 20;

    /** So that games differ, the first few stones are chosen among moves that are this close to the best. */
    private static final int STONES_VARIED = 4;

    private static final double AS_GOOD = 0.04;

    /** A draw is accepted when behind, or when level after this many moves. */
    private static final int LONG_GAME = 60;

    private final Function<String, @Nullable Engine> engines;
    private final AtlasAdviser atlas;
    private final Duration thinkingTime;
    private final Map<Player, EngineSession> sessions = new HashMap<>();
    private final RandomGenerator random = new SplittableRandom();

    GameEngines(Function<String, @Nullable Engine> engines, AtlasSource atlas, Duration thinkingTime) {
        this.atlas = new AtlasAdviser(atlas, random);
        this.thinkingTime = thinkingTime;
        this.engines = engines;
    }

    /** The turn of the computer that is due. */
    Action turn(Game game, BooleanSupplier stop) {
        Duration time = timeFor(game);
        if (!game.openingPhase().isOver()) {
            Duration limit = min(ADVICE_TIME, time.dividedBy(2));
            boolean strongest = game.terms().player(game.due()).engine().equals(Engine.DEFAULT_ID);
            return strongest ? bestAdvice(game, limit, stop) : advice(game, limit, stop);
        }
        boolean varied = game.position().stoneCount() < STONES_VARIED;
        Request request = Request.UNLIMITED
                .withTime(varied ? min(time, ADVICE_TIME) : time)
                .withLines(varied && game.position().stoneCount() > 0 ? STONES_VARIED : 1);
        return moveOf(game, game.terms().player(game.due()), request, stop);
    }

    Action hint(Game game, BooleanSupplier stop) {
        return game.openingPhase().isOver()
                ? moveOf(game, adviser(), Request.UNLIMITED.withTime(ADVICE_TIME.multipliedBy(2)), stop)
                : bestAdvice(game, ADVICE_TIME, stop);
    }

    Action answer(Game game, Game.Proposal proposal, BooleanSupplier stop) {
        if (proposal.wish() != Action.Wish.DRAW) {
            return Action.Saying.ACCEPT;
        }
        Position position = game.position();
        Candidate best = search(adviser(), position, Request.UNLIMITED.withTime(min(ADVICE_TIME, timeFor(game))), stop)
                .best();
        double mover = best == null ? 0.5 : best.score().winRate();
        double own = game.colourOf(proposal.by()) == position.toMove() ? 1 - mover : mover;
        boolean content = game.openingPhase().isOver() && own < (position.stoneCount() < LONG_GAME ? 0.35 : 0.6);
        return content ? Action.Saying.ACCEPT : Action.Saying.DECLINE;
    }

    /** Why a move was bad, without giving the better one away; empty if it was not. */
    String objection(Position before, Point move, BooleanSupplier stop) {
        try (Judge judge = new Judge(engineOf(adviser()), 1, stop)) {
            Judgement judgement = judge.grade(before, move, TEACHER_TIME);
            Grade grade = judgement.grade();
            if (grade == null || !grade.isFault() || grade == Grade.INACCURACY) {
                return "";
            }
            return TEXT.get("objection", move, PlainWords.verdict(judgement), PlainWords.objection(before, judgement));
        }
    }

    @Override
    public void close() {
        sessions.values().forEach(EngineSession::close);
        sessions.clear();
    }

    /** Any thread may ask. */
    Duration timeFor(Game game) {
        TimeControl clock = game.terms().clock();
        if (!clock.isTimed()) {
            return thinkingTime.isZero() ? USUAL_TIME : thinkingTime;
        }
        Duration left = game.clockOf(game.due());
        Duration share = clock.perMove()
                ? left
                : left.dividedBy(MOVES_PLANNED_FOR).plus(clock.increment().dividedBy(2));
        return min(thinkingTime.isZero() ? LONGEST_TIME : thinkingTime, min(share, left.dividedBy(2)));
    }

    private Action bestAdvice(Game game, Duration time, BooleanSupplier stop) {
        Action known = atlas.advise(game);
        return known != null ? known : advice(game, time, stop);
    }

    private Action advice(Game game, Duration time, BooleanSupplier stop) {
        return new OpeningAdviser(sessionOf(adviser()), Request.UNLIMITED.withTime(time), random, stop).advise(game);
    }

    /** With nothing but forbidden points left, that is a pass. */
    private Action moveOf(Game game, Player player, Request request, BooleanSupplier stop) {
        List<Candidate> lines = search(player, game.position(), request, stop).lines();
        if (lines.isEmpty()) {
            return new Action.Place(Move.PASS);
        }
        Score best = lines.get(0).score();
        List<Point> choices = lines.stream()
                .limit(best instanceof Score.Proven ? 1 : request.lines())
                .filter(line -> line.score().winRate() >= best.winRate() - AS_GOOD)
                .flatMap(line -> Symmetries.twinsOf(game.position(), line.move()).stream())
                .toList();
        Point move =
                game.position().stoneCount() == 0 ? lines.get(0).move() : choices.get(random.nextInt(choices.size()));
        if (!game.takes(move)) {
            throw new EngineException(TEXT.get("illegal", player.name(), move));
        }
        return new Action.Place(move);
    }

    private Evaluation search(Player player, Position position, Request request, BooleanSupplier stop) {
        return sessionOf(player)
                .analyze(position, request, progress -> {}, stop)
                .evaluation();
    }

    private EngineSession sessionOf(Player player) {
        return sessions.computeIfAbsent(player, absent -> engineOf(player).open());
    }

    private Engine engineOf(Player player) {
        Engine engine = engines.apply(player.engine());
        if (engine == null) {
            throw new EngineException(TEXT.get("missing", player.engine()));
        }
        return engine;
    }

    /** Not every engine can choose among given points, so the built-in one takes all opening turns and gives all advice. */
    private static Player adviser() {
        return new Player("", Engine.DEFAULT_ID);
    }

    private static Duration min(Duration one, Duration other) {
        return one.compareTo(other) <= 0 ? one : other;
    }
}
