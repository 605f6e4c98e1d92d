package fivefold.lan.classroom;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.symmetry.Symmetries;
import fivefold.study.edit.Snapshot;
import fivefold.study.lessons.Page;
import java.util.List;

/**
 * What the coach asks the whole class.
 *
 * @param lesson under which the roster keeps the answers
 * @param prompt empty to ask simply for a move
 * @param right without any, the answers are only counted, and not kept
 */
public record ClassQuestion(String lesson, String prompt, List<Point> right) {
    public static final ClassQuestion OPEN = new ClassQuestion("", "", List.of());

    /** The record's own question at a place, or else an open one. */
    public static ClassQuestion at(Snapshot place, String lesson) {
        return of(new Page(place.cursor(), place.chapter(), place.moves(), place.node(), place.position()), lesson);
    }

    public static ClassQuestion of(Page page, String lesson) {
        return new ClassQuestion(lesson, page.asks() ? page.prompt() : "", page.answers());
    }

    /** With other words and moves. Mirror images of those in a symmetric position are right too. */
    public ClassQuestion reworded(String words, List<Point> moves, Position position) {
        return new ClassQuestion(
                lesson,
                words.strip(),
                moves.stream()
                        .flatMap(move -> Symmetries.twinsOf(position, move).stream())
                        .distinct()
                        .toList());
    }
}
