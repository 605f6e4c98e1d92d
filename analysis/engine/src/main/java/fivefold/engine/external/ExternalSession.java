package fivefold.engine.external;

import fivefold.engine.Analysis;
import fivefold.engine.EngineException;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.rules.Threats;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Score;
import fivefold.game.text.Messages;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Starts the program when it is first needed, and again after a fault or for another rule or size. */
final class ExternalSession implements EngineSession {
    private static final Messages TEXT = Messages.of(ExternalSession.class);
    private static final Duration FIRST_SLICE = Duration.ofMillis(250);
    private static final Duration LAST_SLICE = Duration.ofMinutes(5);

    private final ExternalEngine engine;
    private final Map<String, String> options;
    private Transcript transcript = new Transcript();
    private @Nullable PositionSender sender;

    ExternalSession(ExternalEngine engine, Map<String, String> options) {
        this.engine = engine;
        this.options = options;
    }

    @Override
    public Analysis analyze(Position position, Request request, Consumer<Analysis> progress, BooleanSupplier stop) {
        Point fallback = AllowedMoves.any(position, request);
        Analysis result = new Analysis(position, new Evaluation(engine.name(), 0, 0, Duration.ZERO, List.of()));
        if (fallback == null) {
            progress.accept(result);
            return result;
        }
        // Where the only block is forbidden, engines play it or crash.
        List<Point> loss = position.rule().restricts(position.toMove()) ? Threats.lossInTwo(position) : List.of();
        try {
            if (!loss.isEmpty() && request.allows(loss.get(0))) {
                Candidate line = new Candidate(loss, new Score.Proven(-2), 2);
                result = new Analysis(position, new Evaluation(engine.name(), 2, 0, Duration.ZERO, List.of(line)));
            } else if (!stop.getAsBoolean()) {
                result = search(ready(position, stop), position, request, progress, stop);
            }
        } catch (ProtocolFault trouble) {
            throw fault(trouble);
        } catch (InterruptedException stopped) {
            kill();
            if (!stop.getAsBoolean()) {
                Thread.currentThread().interrupt();
            }
        }
        if (result.evaluation().lines().isEmpty()) {
            return new Analysis(position, result.evaluation().withLines(List.of(Candidate.unscored(fallback))));
        }
        progress.accept(result);
        return result;
    }

    @Override
    public void forget() {
        if (sender != null) {
            sender.forget();
        }
    }

    @Override
    public void close() {
        if (sender != null) {
            sender.runningEngine().close();
            sender = null;
        }
    }

    /** Starts the engine on a board, has it move, and says what it can do. */
    Abilities examine(Position position, BooleanSupplier stop) throws InterruptedException {
        try {
            PositionSender running = ready(position, stop);
            boolean ranks = running.ranksMoves();
            Request brief = Request.UNLIMITED.withTime(FIRST_SLICE);
            Candidate move = search(running, position, brief, progress -> {}, stop)
                    .evaluation()
                    .best();
            return new Abilities(
                    Abilities.identityIn(running.runningEngine().about()),
                    move != null && move.isScored(),
                    ranks,
                    log());
        } catch (ProtocolFault trouble) {
            throw fault(trouble);
        }
    }

    private Analysis search(
            PositionSender running,
            Position position,
            Request request,
            Consumer<Analysis> progress,
            BooleanSupplier stop)
            throws ProtocolFault, InterruptedException {
        if (request.time() != null || running.runningEngine().isYixin()) {
            return think(running, position, request, progress, stop);
        }
        if (request.depth() != Request.UNLIMITED.depth() || request.nodes() != Request.UNLIMITED.nodes()) {
            throw new EngineException(TEXT.get("lacks.limits", engine.name()));
        }
        // It speaks only when it moves and cannot be stopped, so it gets ever longer turns.
        Analysis last = think(running, position, request.withTime(FIRST_SLICE), progress, stop);
        for (Duration time = FIRST_SLICE.multipliedBy(3);
                time.compareTo(LAST_SLICE) < 0 && !stop.getAsBoolean();
                time = time.multipliedBy(3)) {
            progress.accept(last);
            Analysis next = think(running, position, request.withTime(time), progress, stop);
            last = next.evaluation().lines().isEmpty() ? last : next;
        }
        return last;
    }

    private Analysis think(
            PositionSender running,
            Position position,
            Request request,
            Consumer<Analysis> progress,
            BooleanSupplier stop)
            throws ProtocolFault, InterruptedException {
        MoveWait thinking = running.ask(position, request);
        Analysis analysis = thinking.await(progress, stop);
        Point move = thinking.move();
        if (move != null
                && !request.allows(move)
                && analysis.evaluation().lines().isEmpty()) {
            throw new EngineException(TEXT.get("fault.choice", engine.name(), move));
        }
        return analysis;
    }

    private PositionSender ready(Position position, BooleanSupplier stop) throws ProtocolFault, InterruptedException {
        Position empty = Position.empty(position.rule(), position.size());
        if (sender != null && !(sender.runningEngine().emptyBoard().equals(empty) && sender.isIdle())) {
            kill();
        }
        if (sender != null) {
            sender.runningEngine().heed(stop);
            return sender;
        }
        transcript = new Transcript();
        PositionSender started = new PositionSender(
                new RunningEngine(this::start, transcript, engine.patience(), empty, options), engine.name());
        sender = started;
        started.runningEngine().heed(stop);
        started.runningEngine().greet();
        started.checkRule();
        return started;
    }

    private EngineProcess start() throws ProtocolFault {
        try {
            return new EngineProcess(EngineCommandLine.of(engine.command()), transcript);
        } catch (IOException | EngineException refusal) {
            transcript.sent(engine.command());
            throw new ProtocolFault(TEXT.get("fault.launch", refusal.getMessage()));
        }
    }

    private EngineFault fault(ProtocolFault trouble) {
        kill();
        String log = log();
        String message = TEXT.get("fault", engine.name(), trouble.getMessage());
        Path file = engine.keep(log);
        return trouble.asFault(file == null ? message : TEXT.get("fault.logged", message, file), log);
    }

    private String log() {
        return String.join("\n", transcript.lines()) + "\n";
    }

    private void kill() {
        if (sender != null) {
            sender.runningEngine().kill();
            sender = null;
        }
    }
}
