package fivefold.study.edit;

import fivefold.game.Outcome;
import fivefold.game.Point;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.rules.Grid;
import fivefold.game.rules.Referee;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import java.util.Comparator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds a rule that was only assumed against the game itself. */
public final class AssumedRule {
    /** A tree with so many times the moves of its main line is a library, whose lines do go on past a foul. */
    private static final int LIBRARY = 10;

    private AssumedRule() {}

    /**
     * How a main line goes under one rule.
     *
     * @param agreed its moves before the first that the rule contradicts, and one more if the result agrees too
     * @param result null unless the board decides the game
     */
    private record Fit(
            Rule rule, int agreed, boolean whole, @Nullable Result result) {
        boolean decided() {
            return result != null;
        }
    }

    /** The chapter under the rule that fits it best, which is still only assumed. A stated rule stays. */
    public static Chapter corrected(Chapter chapter) {
        return chapter.ruleAssumed() ? underIfLossless(bestFor(chapter), chapter) : chapter;
    }

    /**
     * The chapter's own rule, unless its game contradicts that and goes further under another, or only another makes the
     * last move bring the stated result.
     */
    public static Rule bestFor(Chapter chapter) {
        Fit own = fit(chapter, chapter.start().rule());
        if (isLibrary(chapter) || (own.whole() && (own.decided() || !isExplainedByAnyRule(chapter)))) {
            return own.rule();
        }
        return Stream.of(Rule.values())
                .map(rule -> fit(chapter, rule))
                .filter(other -> other.agreed() > own.agreed() || (other.whole() && other.decided()))
                .max(Comparator.comparingInt(Fit::agreed).thenComparing(Fit::decided))
                .orElse(own)
                .rule();
    }

    /** Whether play goes on after the end that this rule gives the game, or the other side is said to have won. */
    public static boolean contradicts(Chapter chapter, Rule rule) {
        return !fit(chapter, rule).whole() && !isLibrary(chapter);
    }

    /** The result that the chapter's own rule gives its main line, or null. */
    public static @Nullable Result resultOnTheBoard(Chapter chapter) {
        return fit(chapter, chapter.start().rule()).result();
    }

    /** Stored analysis holds only under its own rule, so a chapter that has any is left for its owner to change. */
    public static Chapter underIfLossless(Rule rule, Chapter chapter) {
        return rule == chapter.start().rule() || holdsAnalysis(chapter)
                ? chapter
                : chapter.withStart(chapter.start().withRule(rule));
    }

    /** The same, and if the chapter has the rule then, it is no longer assumed. */
    public static Chapter statedIfLossless(Rule rule, Chapter chapter) {
        Chapter ruled = underIfLossless(rule, chapter);
        return ruled.start().rule() == rule ? ruled.withRuleAssumed(false) : chapter;
    }

    @SuppressWarnings("ReferenceEquality") // a tree with nothing to lose comes back itself
    public static boolean holdsAnalysis(Chapter chapter) {
        return Trees.withoutAnalysis(chapter.root()) != chapter.root();
    }

    /** Whether the last move ends the game with another result than the stated one. */
    public static boolean endsAgainstItsResult(Chapter chapter) {
        Result stated = chapter.info().result();
        return stated != null
                && resultsOfLastMove(chapter, Stream.of(chapter.start().rule())).anyMatch(result -> result != stated);
    }

    private static boolean isExplainedByAnyRule(Chapter chapter) {
        Result stated = chapter.info().result();
        return stated != null
                && resultsOfLastMove(chapter, Stream.of(Rule.values())).anyMatch(result -> result == stated);
    }

    /** Judges no earlier move, which makes it cheap enough for every game of a large file. */
    private static Stream<Result> resultsOfLastMove(Chapter chapter, Stream<Rule> rules) {
        Grid grid = Grid.of(chapter.start());
        Side mover = chapter.start().toMove().opponent();
        Node node = chapter.root();
        while (node.childCount() > 0) {
            node = node.child(0);
            mover = mover.opponent();
            if (node.move() instanceof Point point) {
                grid.put(point, mover);
            }
        }
        Side last = mover;
        return node.move() instanceof Point point
                ? rules.<Outcome>flatMap(rule -> Stream.ofNullable(Referee.judgeMove(rule, grid, point, last)))
                        .map(Outcome::result)
                : Stream.empty();
    }

    private static boolean isLibrary(Chapter chapter) {
        return chapter.info().result() == null
                && chapter.root().movesBelow()
                        > (long) LIBRARY * chapter.mainLineEnd().depth();
    }

    private static Fit fit(Chapter chapter, Rule rule) {
        Grid grid = Grid.of(chapter.start());
        Side mover = chapter.start().toMove();
        Outcome outcome = Referee.judgeSetUp(rule, grid, mover);
        Node node = chapter.root();
        int moves = 0;
        for (; outcome == null && node.childCount() > 0; moves++) {
            node = node.child(0);
            if (node.move() instanceof Point point) {
                grid.put(point, mover);
                outcome = Referee.judgeMove(rule, grid, point, mover);
            }
            mover = mover.opponent();
        }
        Result stated = chapter.info().result();
        boolean whole = node.childCount() == 0 && (outcome == null || stated == null || stated == outcome.result());
        return new Fit(rule, whole ? moves + 1 : moves, whole, outcome == null ? null : outcome.result());
    }
}
