package fivefold.engine.live;

import static fivefold.engine.builtin.RandomPositions.allowed;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.engine.Analysis;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.engine.builtin.BruteForce;
import fivefold.engine.builtin.BuiltInEngine;
import fivefold.engine.builtin.RandomPositions;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.study.Candidate;
import fivefold.game.study.Chapter;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Score;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds what is backed up against a search of every move. */
class BackUpSoundnessTest {
    private AnalysisCache analysisCache = new AnalysisCache();
    private BackUp backUp = new BackUp(analysisCache, Archive.NONE);

    /** A user wanders through endings, and a shallow search of two lines looks at some of the positions. */
    @Test
    void whateverIsShownAsProvenIsTrue() {
        Random random = new Random(3);
        Set<Position> beyondTheSearch = new HashSet<>();
        try (EngineSession session = new BuiltInEngine().open()) {
            for (int round = 0; round < 40; round++) {
                Position start = ending(random, round, 8);
                Set<Position> met = new HashSet<>();
                Set<Position> provenBySearch = new HashSet<>();
                for (int line = 0; line < 25; line++) {
                    for (Position position : wander(start, random)) {
                        if (met.add(position) && random.nextBoolean()) {
                            Request shallow = Request.UNLIMITED.withDepth(1).withLines(2);
                            Analysis analysis = session.analyze(position, shallow, interim -> {}, () -> false);
                            analysisCache.offer(analysis, Scope.BEST_FEW);
                            if (ProvenMove.of(analysis.evaluation().best(), false) != null) {
                                provenBySearch.add(position);
                            }
                        }
                    }
                }
                backUp.catchUp();
                BruteForce truth = new BruteForce();
                met.forEach(position -> check(position, truth));
                met.stream()
                        .filter(position -> analysisCache.find(position).verdict() != null)
                        .filter(Predicate.not(provenBySearch::contains))
                        .forEach(beyondTheSearch::add);
            }
        }
        assertThat(beyondTheSearch).hasSizeGreaterThan(200);
    }

    /** With no engine at all, a tree that holds every line is solved by its fives. */
    @Test
    void aWholeTreeGetsItsExactValue() {
        Random random = new Random(4);
        Set<Integer> values = new HashSet<>();
        for (int round = 0; round < 40; round++) {
            Position start = ending(random, round, 5);
            walkEveryLine(start, List.of());
            BruteForce truth = new BruteForce();
            int value = allowed(start).stream()
                    .map(move -> truth.pliesAfter(start, move))
                    .max(Comparator.comparingInt(plies -> plies == 0 ? 0 : new Score.Proven(plies).value()))
                    .orElse(0);
            ProvenMove verdict = analysisCache.find(start).verdict();
            assertThat(verdict == null ? 0 : ((Score.Proven) verdict.line().score()).plies())
                    .as("%s", start)
                    .isEqualTo(value);
            values.add(value);
        }
        assertThat(values).contains(0, 1, -2, -4);
    }

    private Position ending(Random random, int round, int free) {
        analysisCache = new AnalysisCache();
        backUp = new BackUp(analysisCache, Archive.NONE);
        int size = 6 + random.nextInt(2);
        return Stream.generate(
                        () -> RandomPositions.cluster(random, Rule.values()[round % 4], size, size, size * size - free))
                .filter(position -> position.freePoints().size() == free)
                .filter(position -> round % 10 == 0
                        || position.freePoints().stream().noneMatch(move -> RemainingMoves.wins(position, move)))
                .findFirst()
                .orElseThrow();
    }

    /** Random moves to the end of the game, fouls and passes among them. Gives the unfinished positions. */
    private List<Position> wander(Position start, Random random) {
        List<Position> positions = new ArrayList<>();
        List<Move> moves = new ArrayList<>();
        for (Position here = start; here.outcome() == null; here = start.play(moves)) {
            positions.add(here);
            List<Point> free = here.freePoints();
            moves.add(random.nextInt(20) == 0 ? Move.PASS : free.get(random.nextInt(free.size())));
        }
        walk(start, moves);
        return positions;
    }

    private void walkEveryLine(Position start, List<Move> moves) {
        Position here = start.play(moves);
        if (here.outcome() != null) {
            walk(start, moves);
            return;
        }
        for (Point move : here.freePoints()) {
            walkEveryLine(start, Stream.concat(moves.stream(), Stream.of(move)).toList());
        }
    }

    private void walk(Position start, List<Move> moves) {
        Chapter chapter = Chapter.ofLine(start, moves);
        new ReadLine(chapter, chapter.mainLineEnd(), true).walk(analysisCache, backUp);
        backUp.catchUp();
    }

    private void check(Position position, BruteForce truth) {
        Evaluation shown = analysisCache.get(position, Scope.BEST_FEW);
        List<Candidate> lines = new ArrayList<>(analysisCache.find(position).refuted());
        lines.addAll(shown == null ? List.of() : shown.lines());
        for (Candidate line : lines) {
            if (line.score() instanceof Score.Proven proof) {
                Side winner =
                        proof.isWin() ? position.toMove() : position.toMove().opponent();
                assertThat(allowed(position)).contains(line.move());
                assertThat(truth.confirms(position.play(line.move()), proof))
                        .as("%s in %s", line, position)
                        .isTrue();
                assertThat(line.pv()).hasSize(Math.abs(proof.plies()));
                assertThat(position.play(line.pv()).outcome().result()).isEqualTo(Result.wonBy(winner));
            }
        }
        if (shown != null
                && shown.best() != null
                && shown.best().score() instanceof Score.Proven loss
                && !loss.isWin()) {
            assertThat(allowed(position))
                    .as("every move loses in %s", position)
                    .allMatch(move -> truth.confirms(position.play(move), loss));
        }
    }
}
