package fivefold.study.edit;

import fivefold.game.Position;
import fivefold.game.PositionKey;
import fivefold.game.Rule;
import fivefold.game.Symmetry;
import fivefold.game.study.Chapter;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Node;
import fivefold.game.study.Study;
import fivefold.game.symmetry.Symmetries;
import fivefold.study.library.TreeWalk;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds a home for each chapter of another study. */
final class StudyMerge {
    private final Study study;
    private final Cursor at;
    private final ImportCounter tally;
    private final List<Chapter> chapters;

    /** The chapters by their start, whatever its rule and orientation. */
    private final Map<PositionKey, Set<Integer>> homes = new HashMap<>();

    /** Keys are slow to work out, and the many games of a collection have few starts. */
    private final Map<Position, PositionKey> keys = new HashMap<>();

    StudyMerge(Study study, Cursor at, ImportCounter tally) {
        this.study = study;
        this.at = at;
        this.tally = tally;
        this.chapters = new ArrayList<>(study.chapters());
        homesFor(chapters.get(at.chapter())).add(at.chapter());
        for (int i = 0; i < chapters.size(); i++) {
            homesFor(chapters.get(i)).add(i);
        }
    }

    Imported merge(Study other) {
        for (Chapter theirs : other.chapters()) {
            TreeWalk.stopIfInterrupted();
            homesFor(theirs).stream()
                    .filter(home -> rulesAgree(chapters.get(home), theirs))
                    .findFirst()
                    .ifPresentOrElse(home -> chapters.set(home, united(chapters.get(home), theirs)), () -> add(theirs));
        }
        return tally.result(new Snapshot(study.withChapters(chapters), at));
    }

    private Chapter united(Chapter ours, Chapter theirs) {
        boolean sameRule = ours.start().rule() == theirs.start().rule();
        Node tree = sameRule ? theirs.root() : tally.withoutAnalysis(theirs.root());
        boolean losesTitle = !theirs.title().isEmpty() && !theirs.title().equals(ours.title());
        boolean losesInfo =
                !theirs.info().equals(GameInfo.NONE) && !theirs.info().equals(ours.info());
        tally.add(Imported.Count.HEADINGS_LEFT_OUT, losesTitle || losesInfo ? 1 : 0);
        Symmetry turn = Symmetries.between(theirs.start(), ours.start()).get(0);
        return ours.withRoot(TreeMerge.unite(ours.root(), tree, theirs.start(), turn, tally));
    }

    private void add(Chapter theirs) {
        tally.admit(theirs.root().movesBelow());
        tally.add(Imported.Count.CHAPTERS_ADDED, 1);
        homesFor(theirs).add(chapters.size());
        chapters.add(theirs);
    }

    private Set<Integer> homesFor(Chapter chapter) {
        PositionKey key = keys.computeIfAbsent(
                chapter.start(), start -> start.withRule(Rule.FREESTYLE).key());
        return homes.computeIfAbsent(key, missing -> new LinkedHashSet<>());
    }

    /** A rule that was only assumed is no reason to keep two trees apart. */
    private static boolean rulesAgree(Chapter ours, Chapter theirs) {
        return ours.start().rule() == theirs.start().rule() || ours.ruleAssumed() || theirs.ruleAssumed();
    }
}
