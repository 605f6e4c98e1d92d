package fivefold.session.proof;

import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Study;
import fivefold.session.records.Document;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.Snapshot;
import fivefold.study.library.Occurrences;
import fivefold.study.library.Place;
import fivefold.study.library.TreeWalk;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A position of a record, by the moves to it. Unlike a cursor it can be found again after any edit.
 *
 * @param chapter the index of its chapter, which holds for as long as the record has so many {@code chapters}
 */
record RecordLine(Position start, List<Move> moves, int chapter, int chapters) {
    /** The last position of the line that a study has, and how many of the line's moves lead there. */
    record Found(Cursor cursor, int plies) {}

    /** The line on the board, with any moves that are only being tried. */
    static RecordLine of(Document document) {
        return of(document.now());
    }

    static RecordLine of(Snapshot place) {
        return new RecordLine(
                place.chapter().start(),
                place.moves(),
                place.cursor().chapter(),
                place.study().chapters().size());
    }

    RecordLine withMoves(List<Move> others) {
        return new RecordLine(start, others, chapter, chapters);
    }

    Position position() {
        return start.play(moves);
    }

    /** However it is turned or ordered there. Null if not even the start is, under this rule. */
    @Nullable
    Found findIn(Study study) {
        IntStream candidates = study.chapters().size() == chapters
                ? IntStream.of(chapter)
                : IntStream.range(0, study.chapters().size());
        return candidates
                .boxed()
                .flatMap(index -> Stream.ofNullable(findIn(study.chapter(index), index)))
                .max(Comparator.comparingInt(Found::plies).thenComparing(found -> found.cursor.chapter() == chapter))
                .orElse(null);
    }

    /** Whether the study has the whole line, move for move. */
    boolean isWrittenIn(Study study) {
        return chapter < study.chapters().size()
                && study.chapter(chapter).start().equals(start)
                && writtenPart(study.chapter(chapter)).depth() == moves.size();
    }

    /** As much of the line as a chapter with its start has, move for move. */
    NodePath writtenPart(Chapter target) {
        return TreeWalk.retrace(
                Node.EMPTY_ROOT.withChildren(Node.chain(moves)), NodePath.of(new int[moves.size()]), target.root());
    }

    private @Nullable Found findIn(Chapter target, int index) {
        if (target.start().rule() != start.rule()) {
            return null;
        }
        NodePath written = target.start().equals(start) ? writtenPart(target) : null;
        for (int plies = moves.size(); plies >= 0; plies--) {
            if (written != null && written.depth() == plies) {
                return new Found(new Cursor(index, written), plies);
            }
            List<Place> places = new ArrayList<>();
            new Occurrences(start.play(moves.subList(0, plies))).find(target, places::add);
            if (!places.isEmpty()) {
                Place fullest = Collections.max(
                        places, Comparator.comparingLong(place -> place.node().movesBelow()));
                return new Found(new Cursor(index, fullest.path()), plies);
            }
        }
        return null;
    }
}
