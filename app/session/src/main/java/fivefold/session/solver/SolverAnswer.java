package fivefold.session.solver;

import fivefold.engine.solver.DefenceSurvey;
import fivefold.engine.solver.DefenceSurvey.Verdict;
import fivefold.engine.solver.Proof;
import fivefold.engine.solver.Solution;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Ink;
import fivefold.game.overlay.Spot;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.scene.GameFigures;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What the solver has to say so far.
 *
 * @param solution null while it is being sought, and for defences
 */
public record SolverAnswer(
        SolverQuestion question,
        Position position,
        boolean searching,
        @Nullable Solution solution,
        Map<Point, Verdict> defences) {
    private static final Messages TEXT = Messages.of(SolverAnswer.class);
    private static final Ink HOLDING = Ink.of(0x1467B8);
    private static final Ink LOSING = Ink.of(0xC8501A).withOpacity(0.55);
    private static final int POINTS_NAMED = 8;

    static SolverAnswer pending(SolverQuestion question, Position position) {
        return new SolverAnswer(question, position, true, null, Map.of());
    }

    public @Nullable Proof proof() {
        return solution == null ? null : solution.proof();
    }

    /** Whether it draws on the board, which then shows nothing that could be mistaken for it. */
    public boolean coversBoard() {
        return proof() != null || !defences.isEmpty();
    }

    /** The winning line as numbered stones; or a dash where a move loses, a disc where it holds, a ring if open. */
    public void draw(Consumer<Figure> scene) {
        Proof proof = proof();
        if (proof != null) {
            GameFigures.line(question.attackIn(position), proof.line(), scene);
        }
        defences.forEach((point, verdict) -> {
            Spot at = Spot.of(point);
            scene.accept(
                    switch (verdict) {
                        case LOSES ->
                            new Figure.Box(
                                    new Spot(at.x() - 0.2, at.y() - 0.06),
                                    new Spot(at.x() + 0.2, at.y() + 0.06),
                                    LOSING);
                        case HOLDS -> new Figure.Disc(at, 0.3, HOLDING);
                        case OPEN -> new Figure.Ring(at, 0.26, 0.08, HOLDING);
                    });
        });
    }

    public String text() {
        if (question == SolverQuestion.DEFENCES) {
            return defencesText();
        }
        String state = solution == null ? "searching" : Ids.of(solution.status());
        Proof proof = proof();
        return TEXT.get(
                Ids.of(question) + "." + state,
                Words.of(question.attackIn(position).toMove()),
                proof == null ? "" : proof.move(),
                proof == null ? 0 : (proof.line().size() + 1) / 2);
    }

    private String defencesText() {
        String side = Words.of(position.toMove());
        List<Point> holding = movesThat(Verdict.HOLDS);
        List<Point> open = movesThat(Verdict.OPEN);
        int losing = movesThat(Verdict.LOSES).size();
        boolean complete =
                !searching && defences.size() == DefenceSurvey.movesIn(position).size();
        if (complete && holding.isEmpty() && open.isEmpty()) {
            return TEXT.get("defences.none", side, Words.of(position.toMove().opponent()));
        }
        if (complete && losing == 0 && open.isEmpty()) {
            return TEXT.get("defences.needless", side);
        }
        List<String> parts = new ArrayList<>();
        if (!complete) {
            parts.add(TEXT.get(searching ? "defences.searching" : "defences.stopped", side));
        }
        if (!holding.isEmpty()) {
            boolean only = complete && holding.size() == 1 && open.isEmpty();
            parts.add(TEXT.get(only ? "defences.only" : "defences.holds", side, named(holding)));
        }
        if (!open.isEmpty()) {
            parts.add(TEXT.get("defences.open", side, named(open)));
        }
        if (losing > 0) {
            parts.add(TEXT.get("defences.loses", side, losing));
        }
        return parts.stream().collect(Words.sentences());
    }

    private List<Point> movesThat(Verdict verdict) {
        return defences.keySet().stream()
                .filter(point -> defences.get(point) == verdict)
                .sorted()
                .toList();
    }

    private static String named(List<Point> moves) {
        return moves.size() > POINTS_NAMED
                ? TEXT.get("moves", moves.size())
                : Words.list(moves.stream().map(Point::toString).toList());
    }
}
