package fivefold.session.solver;

import fivefold.engine.solver.DefenceSurvey.Verdict;
import fivefold.engine.solver.Proof;
import fivefold.engine.solver.Solution;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.notation.Notation;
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
        List<String> parts = new ArrayList<>();
        for (Verdict verdict : List.of(Verdict.HOLDS, Verdict.OPEN, Verdict.LOSES)) {
            List<Point> points = defences.keySet().stream()
                    .filter(point -> defences.get(point) == verdict)
                    .sorted()
                    .toList();
            if (!points.isEmpty()) {
                String named =
                        points.size() > POINTS_NAMED ? TEXT.get("points", points.size()) : Notation.spaced(points);
                parts.add(TEXT.get("defences." + Ids.of(verdict), named));
            }
        }
        return TEXT.get(
                searching ? "defences.searching" : "defences.done", Words.of(position.toMove()), Words.clauses(parts));
    }
}
