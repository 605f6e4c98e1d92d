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
        boolean sameWayUp = stored.positionAt(stored.mainLineEnd())
                .withRule(copy.start().rule())
                .equals(copy.positionAt(copy.mainLineEnd())
                        .withRule(copy.start().rule()));
        return new OpeningPlay(
                ours.rule().isEmpty() ? theirs.rule() : ours.rule(),
                ours.swaps().isEmpty() ? theirs.swaps() : ours.swaps(),
                ours.offers().isEmpty() && sameWayUp ? theirs.offers() : ours.offers(),
                ours.twoAdded() || theirs.twoAdded());
    }
}
