package fivefold.study.find;

import fivefold.game.Position;
import fivefold.game.Symmetry;
import fivefold.game.study.Chapter;
import fivefold.game.text.Messages;
import fivefold.study.library.Occurrences;
import java.util.List;

/** A whole position with its turn, under any rotation, mirror or move order, and under any rule. */
public final class PositionQuery implements Query {
    private static final Messages TEXT = Messages.of(PositionQuery.class);

    private final Occurrences occurrences;

    public PositionQuery(Position position) {
        occurrences = new Occurrences(position);
    }

    @Override
    public void search(Chapter chapter, Matches matches) {
        occurrences.find(chapter, place -> {
            String way = TEXT.get(place.symmetry() == Symmetry.IDENTITY ? "position.asSeen" : "position.turned");
            matches.add(place.path(), TEXT.get("position", way, place.node().childCount()), List.of());
        });
        matches.passed(chapter.root().movesBelow());
    }
}
