package fivefold.engine.live;

import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Score;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;

/** Positions and results for tests, written as text. */
public final class Results {
    private Results() {}

    static Position after(String moves) {
        return Position.empty(Rule.FREESTYLE, 15).play(Notation.parseMoves(moves));
    }

    /** Each line is a score, such as {@code W3}, {@code L2} or {@code 40}, and then its moves. */
    static Evaluation found(int depth, String... lines) {
        return new Evaluation(
                "Test",
                depth,
                1000,
                Duration.ofSeconds(1),
                Arrays.stream(lines).map(line -> candidate(line, depth)).toList());
    }

    static List<String> linesOf(Evaluation evaluation) {
        return linesOf(evaluation.lines());
    }

    static List<String> linesOf(List<Candidate> lines) {
        return lines.stream()
                .map(line -> signOf(line.score()) + " " + Notation.spaced(line.pv()))
                .toList();
    }

    /** A score as {@link #found} takes it, with a question mark after a claim. */
    public static String signOf(Score score) {
        if (score instanceof Score.Claimed claim) {
            return (claim.isWin() ? "W" : "L") + claim.plies() + "?";
        }
        return score instanceof Score.Proven proven
                ? (proven.isWin() ? "W" : "L") + Math.abs(proven.plies())
                : Integer.toString(score.value());
    }

    private static Candidate candidate(String line, int depth) {
        String[] parts = line.split(" ", 2);
        int number = Integer.parseInt(parts[0].replace("W", "").replace("L", "-"));
        Score score = Character.isLetter(line.charAt(0)) ? new Score.Proven(number) : new Score.Estimate(number, 0.5);
        return new Candidate(Notation.parsePoints(parts[1]), score, depth);
    }
}
