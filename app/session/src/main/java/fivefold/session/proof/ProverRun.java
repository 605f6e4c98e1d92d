package fivefold.session.proof;

import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.Symmetry;
import fivefold.game.notation.Notation;
import fivefold.game.symmetry.Symmetries;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.prover.search.Conclusion;
import fivefold.prover.search.Prover;
import fivefold.prover.search.Survey;
import fivefold.prover.verify.Verification;
import fivefold.session.tasks.Task;
import fivefold.study.text.ScoreWords;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One run of the prover on one position of the queue, which reports on whatever position the user is looking at. */
final class ProverRun {
    private static final Messages TEXT = Messages.of(ProverRun.class);
    private static final int MOVES_NAMED = 8;

    private final ProofJob job;
    private final Position root;
    private volatile Position watched;
    private volatile @Nullable Prover prover;
    private volatile List<Move> steered = List.of();
    private volatile @Nullable Survey survey;
    private volatile String news = TEXT.get("run.starting");
    private volatile boolean stopped;

    ProverRun(ProofJob job, Position watched) {
        this.job = job;
        this.root = job.position();
        this.watched = watched;
    }

    /** {@code reported} is called on another thread, whenever there is news. */
    Task<Conclusion> start(ProofRunner runner, Runnable reported) {
        return runner.start("Fivefold prover", () -> stopped, (means, stop) -> {
            Prover made = new Prover(root, Set.of(Side.values()), means);
            prover = made;
            made.steer(steered);
            return made.run(listener(reported), stop);
        });
    }

    ProofJob job() {
        return job;
    }

    void watch(Position position) {
        watched = position;
    }

    void stop() {
        stopped = true;
    }

    boolean isStopped() {
        return stopped;
    }

    String news() {
        return news;
    }

    /** What the search has tried in a position, if that was watched at its last report. */
    @Nullable
    Survey surveyOf(Position position) {
        Survey last = survey;
        return last != null && last.position().equals(position) && !last.moves().isEmpty() ? last : null;
    }

    /** The moves of a line that follow the position being proved, turned as that is. Null if it does not pass there. */
    @Nullable
    List<Move> movesFromRoot(RecordLine line) {
        Position position = line.start();
        int length = line.moves().size();
        for (int ply = 0; ply <= length && position.rule() == root.rule(); ply++) {
            List<Symmetry> turns = Symmetries.between(position, root);
            if (!turns.isEmpty()) {
                return line.moves().subList(ply, length).stream()
                        .map(move -> turns.get(0).apply(move, root.size()))
                        .toList();
            }
            position = ply < length ? position.play(line.moves().get(ply)) : position;
        }
        return null;
    }

    void steer(List<Move> moves) {
        steered = moves;
        Prover running = prover;
        if (running != null) {
            running.steer(moves);
        }
    }

    private Prover.Listener listener(Runnable reported) {
        return new Prover.Listener() {
            @Override
            public void searching(Function<Position, Survey> surveys) {
                Survey top = surveys.apply(root);
                Position seen = watched;
                survey = seen.rule() == root.rule() && seen.size() == root.size() ? surveys.apply(seen) : null;
                news = TEXT.get(
                        "run.searching",
                        Words.of(top.attacker()),
                        ScoreWords.chance(top.winRate()),
                        Notation.spaced(top.line().stream().limit(MOVES_NAMED).toList()));
                reported.run();
            }

            @Override
            public void verifying(Verification sofar) {
                news = TEXT.get("run.verifying", sofar.positions());
                reported.run();
            }
        };
    }
}
