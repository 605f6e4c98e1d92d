package fivefold.database.games;

import fivefold.game.Rule;
import fivefold.game.study.Chapter;
import fivefold.game.study.Extras;
import fivefold.game.study.GameInfo;
import fivefold.game.study.OpeningPlay;
import fivefold.game.study.Study;
import fivefold.study.edit.AssumedRule;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.LibraryEdit;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** Two copies of one game as one: the stored copy, with all that the other adds to it. */
final class GameUnion {
    private GameUnion() {}

    /** Two stated rules make two games. So does analysis under a rule that the stored copy cannot take. */
    static boolean isPossible(Chapter stored, Chapter copy) {
        Rule rule = copy.start().rule();
        return stored.start().rule() == rule
                || ((stored.ruleAssumed() || copy.ruleAssumed())
                        && (!AssumedRule.holdsAnalysis(copy)
                                || ruled(stored, copy).start().rule() == rule));
    }

    static Chapter of(Chapter stored, Chapter copy) {
        Chapter merged = new LibraryEdit.Merge(Cursor.START, Study.of(copy))
                .applyTo(Study.of(ruled(stored, copy)))
                .chapter();
        Map<String, String> extras = new LinkedHashMap<>(stored.extras().fields());
        copy.extras().fields().forEach(extras::putIfAbsent);
        return new Chapter(
                stored.title().isEmpty() ? copy.title() : stored.title(),
                merged.start(),
                merged.ruleAssumed(),
                info(stored, copy),
                merged.root(),
                new Extras(extras));
    }

    private static Chapter ruled(Chapter stored, Chapter copy) {
        Rule rule = copy.start().rule();
        if (!copy.ruleAssumed()) {
            return AssumedRule.statedIfLossless(rule, stored);
        }
        // Analysis holds only under its own rule, so of two guesses the one that was analysed stands.
        return stored.ruleAssumed() && AssumedRule.holdsAnalysis(copy)
                ? AssumedRule.underIfLossless(rule, stored)
                : stored;
    }

    private static GameInfo info(Chapter stored, Chapter copy) {
        GameInfo ours = stored.info();
        GameInfo theirs = copy.info();
        Map<GameInfo.Tag, String> tags = new HashMap<>(ours.tags());
        theirs.tags()
                .forEach((tag, text) -> tags.merge(tag, text, (kept, other) -> other.startsWith(kept) ? other : kept));
        return new GameInfo(
                tags,
                ours.result() == null ? theirs.result() : ours.result(),
                opening(stored, copy),
                ours.play() == null ? theirs.play() : ours.play());
    }

    private static OpeningPlay opening(Chapter stored, Chapter copy) {
        OpeningPlay ours = stored.info().opening();
        OpeningPlay theirs = copy.info().opening();
        // A turned copy's offers would land on other points.
        boolean takesOffers = ours.offers().isEmpty() && !theirs.offers().isEmpty() && isSameWayUp(stored, copy);
        return new OpeningPlay(
                ours.rule().isEmpty() ? theirs.rule() : ours.rule(),
                ours.swaps().isEmpty() ? theirs.swaps() : ours.swaps(),
                takesOffers ? theirs.offers() : ours.offers(),
                ours.twoAdded() || theirs.twoAdded());
    }

    private static boolean isSameWayUp(Chapter stored, Chapter copy) {
        return stored.start()
                        .withRule(copy.start().rule())
                        .equals(copy.start().withRule(copy.start().rule()))
                && stored.mainLine().equals(copy.mainLine());
    }
}
