package fivefold.study.text;

import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;

/** A position that is typed either as its moves or as its stones. */
public final class PositionText {
    private PositionText() {}

    /** A chapter that holds the moves or the set-up stones. */
    public static Chapter parse(String text, Rule rule, int size) {
        return text.indexOf('=') < 0 && text.indexOf('＝') < 0
                ? Chapter.ofLine(Position.empty(rule, size), Notation.parseMoves(text))
                : Chapter.of(Notation.parseStones(text, rule, size));
    }
}
