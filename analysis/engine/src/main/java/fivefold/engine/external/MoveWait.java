package fivefold.engine.external;

import fivefold.engine.Analysis;
import fivefold.engine.Request;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.study.Evaluation;
import fivefold.game.text.Messages;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The wait for one move. Nothing is sent meanwhile but the wish to stop, since some engines stop at any input. */
final class MoveWait {
    private static final Messages TEXT = Messages.of(MoveWait.class);
    private static final Pattern MOVE = Pattern.compile("(?i)(SUGGEST +)?(-?\\d{1,9} *, *-?\\d{1,9})");
    private static final Duration REPORT_PAUSE = Duration.ofMillis(50);
    private static final Duration STOP_WAIT = Duration.ofMillis(30);
    private static final Duration OVERTIME = Duration.ofSeconds(2);

    private final RunningEngine runningEngine;
    private final Position position;
    private final Request request;
    private final SearchReports reports;
    private final ReplyWait wait;
    private @Nullable Duration stoppedAt;
    private Duration reportedAt = REPORT_PAUSE.negated();
    /** Whether it has shown that it is at work, and in a way that tells when a limit is reached. */
    private boolean heard;

    private boolean news;
    private @Nullable Point move;

    /** Begins the wait, just after the engine has been told to think. */
    MoveWait(RunningEngine runningEngine, String engine, Position position, Request request) {
        this.runningEngine = runningEngine;
        this.position = position;
        this.request = request;
        reports = new SearchReports(engine, position, request);
        wait = runningEngine.listen();
    }

    static boolean isMove(String line) {
        return MOVE.matcher(line).matches();
    }

    /** Waits for the move. After a stop it may return without, and then {@link #finish} is due. */
    Analysis await(Consumer<Analysis> progress, BooleanSupplier stop) throws ProtocolFault, InterruptedException {
        Duration giveUp = null;
        while (move == null) {
            if (giveUp == null && stop.getAsBoolean()) {
                askToStop();
                giveUp = wait.elapsed().plus(runningEngine.isYixin() ? STOP_WAIT : Duration.ZERO);
            }
            if (giveUp != null && wait.hasLasted(giveUp)) {
                return reports.soFar(wait.elapsed());
            }
            keepTime();
            read(wait.next());
            if (news && move == null && wait.hasLasted(reportedAt.plus(REPORT_PAUSE))) {
                report(progress);
            }
        }
        return reports.ending(move, wait.elapsed());
    }

    /** The move, once it has come. The engine has then played it on its own board. */
    @Nullable
    Point move() {
        return move;
    }

    /** Waits a little for the move of a search that was given up, and says whether it came. */
    boolean finish() throws ProtocolFault, InterruptedException {
        ReplyWait rest = runningEngine.listen();
        Duration limit = runningEngine.isYixin() ? OVERTIME : REPORT_PAUSE;
        while (move == null && !rest.hasLasted(limit)) {
            read(wait.next());
        }
        return move != null;
    }

    private void report(Consumer<Analysis> progress) {
        news = false;
        reportedAt = wait.elapsed();
        Analysis analysis = reports.soFar(reportedAt);
        Evaluation found = analysis.evaluation();
        if (!found.lines().isEmpty()) {
            progress.accept(analysis);
        }
        boolean endless = request.depth() == Request.UNLIMITED.depth() && request.nodes() == Request.UNLIMITED.nodes();
        heard |= endless
                || (request.depth() < Request.UNLIMITED.depth() && found.depth() > 1)
                || (request.nodes() < Request.UNLIMITED.nodes() && found.nodes() > 0);
        // For engines that take these limits and ignore them.
        if (found.depth() >= request.depth() || found.nodes() >= request.nodes()) {
            askToStop();
        }
    }

    private void keepTime() throws ProtocolFault {
        Duration patience = runningEngine.patience().answer();
        Duration time = request.time();
        if (time == null ? !heard && wait.hasLasted(patience) : wait.hasLasted(time.plus(OVERTIME))) {
            askToStop();
        }
        Duration due = time != null ? time : stoppedAt;
        if (due != null && wait.hasLasted(due.plus(patience))) {
            String what = TEXT.get("fault.noMove", wait.elapsed().toMillis() / 1000.0);
            throw new ProtocolFault(wait.withClue(what), EngineFault.Kind.LATE, null);
        }
    }

    private void askToStop() {
        if (stoppedAt == null && runningEngine.isYixin()) {
            stoppedAt = wait.elapsed();
            runningEngine.send("YXSTOP");
        }
    }

    private void read(@Nullable String line) throws ProtocolFault {
        if (line == null) {
            return;
        }
        Matcher answer = MOVE.matcher(line);
        if (answer.matches()) {
            move = legal(answer.group(2));
            if (answer.group(1) != null) {
                runningEngine.send("PLAY " + ProtocolText.of(move, position.size()));
            }
        } else if (reports.read(line)) {
            wait.madeSense();
            news = true;
        }
    }

    private Point legal(String text) throws ProtocolFault {
        Point point = ProtocolText.point(text, position.size());
        if (point == null) {
            throw new ProtocolFault(TEXT.get("fault.offBoard", text), EngineFault.Kind.ILLEGAL_MOVE, null);
        }
        if (!position.isFree(point)) {
            throw new ProtocolFault(TEXT.get("fault.taken", point), EngineFault.Kind.ILLEGAL_MOVE, null);
        }
        if (AllowedMoves.isForbidden(position, point)) {
            throw new ProtocolFault(TEXT.get("fault.forbidden", point), EngineFault.Kind.ILLEGAL_MOVE, point);
        }
        return point;
    }
}
