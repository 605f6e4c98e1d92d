package fivefold.engine.external;

import static java.util.Objects.requireNonNullElse;

import fivefold.engine.EngineException;
import fivefold.engine.Request;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.notation.Notation;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Puts positions to a running engine in the way that it understands, and keeps track of what is on its board. */
final class PositionSender {
    private static final Messages TEXT = Messages.of(PositionSender.class);
    private static final Request GLANCE = Request.UNLIMITED.withTime(Duration.ofMillis(100));
    /** Engines disagree on what a time of 0 means, so a day stands for no limit. */
    private static final Duration NO_TIME_LIMIT = Duration.ofDays(1);

    private static final int NO_DEPTH_LIMIT = 99;

    private final RunningEngine runningEngine;
    private final String name;
    /** What the engine was last asked, if it has a whole game up to there on its board. */
    private @Nullable Position asked;

    private @Nullable MoveWait thinking;
    private @Nullable Boolean ranksMoves;
    private boolean blocked;
    private boolean mustForget;

    PositionSender(RunningEngine runningEngine, String name) {
        this.runningEngine = runningEngine;
        this.name = name;
    }

    RunningEngine runningEngine() {
        return runningEngine;
    }

    /** Refuses an engine that takes the rule and plays freestyle all the same. */
    void checkRule() throws ProtocolFault, InterruptedException {
        RuleProbe probe = RuleProbe.on(runningEngine.emptyBoard());
        if (probe == null) {
            return;
        }
        String refusal = TEXT.get("fault.ruleIgnored", Words.of(probe.position().rule()));
        MoveWait test = ask(probe.position(), GLANCE);
        try {
            test.await(progress -> {}, () -> false);
        } catch (ProtocolFault trouble) {
            throw trouble.isForbiddenMove() ? new ProtocolFault(refusal) : trouble;
        }
        if (probe.bait().equals(test.move())) {
            throw new ProtocolFault(refusal);
        }
    }

    /** Whether the last search is over, after a short wait if it was given up. */
    boolean isIdle() throws ProtocolFault, InterruptedException {
        return thinking == null || thinking.finish();
    }

    void forget() {
        asked = null;
        mustForget = true;
    }

    /** Whether it knows {@code YXNBEST} and {@code YXBLOCK}, which some that answer {@code YXSHOWINFO} do not. */
    boolean ranksMoves() throws ProtocolFault, InterruptedException {
        if (ranksMoves == null) {
            ranksMoves = runningEngine.isYixin() && answersNBest();
        }
        return ranksMoves;
    }

    /** Sets the engine thinking. A game that merely goes on is sent as {@code TURN}, so that it keeps its table. */
    MoveWait ask(Position position, Request request) throws ProtocolFault, InterruptedException {
        List<Point> barred = AllowedMoves.barred(position, request);
        boolean alternate = BoardCommand.alternate(position);
        boolean ranked = (request.lines() > 1 || !barred.isEmpty() || !alternate) && ranksMoves();
        if (!ranked && (!alternate || !barred.isEmpty())) {
            throw new EngineException(alternate ? TEXT.get("lacks.choice", name) : TEXT.get("lacks.setUp", name));
        }
        runningEngine.settle();
        Point reply = prepare(request) || ranked ? null : replyLeadingTo(position);
        if (reply == null) {
            runningEngine.restart();
        }
        runningEngine.send("INFO time_left " + Integer.MAX_VALUE);
        if (reply != null) {
            runningEngine.send("TURN " + ProtocolText.of(reply, position.size()));
        } else if (ranked) {
            runningEngine.send(BoardCommand.lines("YXBOARD", position));
            block(barred, position.size());
            runningEngine.send(
                    "YXNBEST " + Math.min(request.lines(), position.freePoints().size() - barred.size()));
        } else {
            runningEngine.send(position.stoneCount() == 0 ? List.of("BEGIN") : BoardCommand.lines("BOARD", position));
        }
        asked = position;
        thinking = new MoveWait(runningEngine, name, position, request);
        return thinking;
    }

    /** Sends the limits, and says whether the engine may have lost its board by them. */
    private boolean prepare(Request request) {
        Duration time = requireNonNullElse(request.time(), NO_TIME_LIMIT);
        runningEngine.set("timeout_turn", Math.max(1, Math.min(time.toMillis(), Integer.MAX_VALUE)));
        if (!runningEngine.isYixin()) {
            return false;
        }
        if (mustForget) {
            runningEngine.send("YXHASHCLEAR");
            mustForget = false;
        }
        if (blocked) {
            runningEngine.send("YXBLOCKRESET");
            blocked = false;
        }
        if (request.depth() < NO_DEPTH_LIMIT) {
            runningEngine.set("max_depth", request.depth());
        } else {
            runningEngine.reset("max_depth", NO_DEPTH_LIMIT);
        }
        if (request.nodes() < Long.MAX_VALUE) {
            runningEngine.set("max_node", request.nodes());
        } else {
            runningEngine.reset("max_node", Long.MAX_VALUE);
        }
        return runningEngine.set("thread_num", request.threads());
    }

    private void block(List<Point> points, int size) {
        if (!points.isEmpty()) {
            List<String> lines = new ArrayList<>(List.of("YXBLOCK"));
            points.forEach(point -> lines.add(ProtocolText.of(point, size)));
            lines.add("DONE");
            runningEngine.send(lines);
            blocked = true;
        }
    }

    /** The opponent's move that leads from the engine's board to the position, if one does. */
    private @Nullable Point replyLeadingTo(Position position) {
        Point played = thinking == null ? null : thinking.move();
        if (asked == null || played == null || position.stoneCount() != asked.stoneCount() + 2) {
            return null;
        }
        Position board = asked.play(played);
        return position.stones(board.toMove()).stream()
                .filter(stone -> board.isFree(stone) && board.play(stone).equals(position))
                .findFirst()
                .orElse(null);
    }

    /** An engine that ignores the command answers the next one without having moved. */
    private boolean answersNBest() throws ProtocolFault, InterruptedException {
        runningEngine.settle();
        prepare(GLANCE);
        runningEngine.restart();
        asked = null;
        runningEngine.send(
                BoardCommand.lines("YXBOARD", runningEngine.emptyBoard().play(Notation.parseMoves("c3 d4"))));
        runningEngine.send("YXNBEST 2");
        AtomicBoolean moved = new AtomicBoolean();
        Consumer<String> watcher = line -> moved.compareAndSet(false, MoveWait.isMove(line));
        if (!runningEngine.about().isEmpty()) {
            runningEngine.awaitAbout(watcher);
        }
        ReplyWait wait = runningEngine.listen();
        while (!moved.get() && !wait.hasLasted(runningEngine.patience().answer().dividedBy(10))) {
            watcher.accept(requireNonNullElse(wait.next(), ""));
        }
        return moved.get();
    }
}
