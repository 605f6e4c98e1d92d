package fivefold.cli;

import fivefold.game.Move;
import fivefold.game.Outcome;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.opening.Opening;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** A position drawn in ASCII, which lines up in every terminal and font. */
final class AsciiBoard {
    private static final Messages TEXT = Messages.of(AsciiBoard.class);

    private final ChosenPosition place;
    private final Position position;
    private final List<Point> forbidden;
    private final List<Point> five;

    private AsciiBoard(ChosenPosition place) {
        this.place = place;
        position = place.position();
        forbidden = place.forbidden();
        Outcome outcome = position.outcome();
        five = outcome != null && outcome.foul() == null ? outcome.points() : List.of();
    }

    /** The board, a key to its signs, and the state of the game. */
    static String of(ChosenPosition place) {
        AsciiBoard text = new AsciiBoard(place);
        return String.join("\n", text.board(), "", text.key(), text.state());
    }

    private String board() {
        StringBuilder letters = new StringBuilder(" ");
        for (int column = 0; column < position.size(); column++) {
            letters.append("  ").append((char) ('a' + column));
        }
        StringJoiner lines = new StringJoiner("\n").add(" " + letters);
        for (int row = position.size() - 1; row >= 0; row--) {
            StringBuilder line = new StringBuilder(String.format(Locale.ROOT, "%2d ", row + 1));
            for (int column = 0; column < position.size(); column++) {
                line.append(cell(Point.of(column, row)));
            }
            lines.add(line.append(' ').append(row + 1));
        }
        return lines.add(" " + letters).toString();
    }

    private String cell(Point point) {
        Side stone = position.stoneAt(point);
        if (stone == null) {
            return forbidden.contains(point) ? " ! " : " . ";
        }
        String sign = stone == Side.BLACK ? "X" : "O";
        if (five.contains(point)) {
            return "[" + sign + "]";
        }
        return point.equals(place.lastMove()) ? "(" + sign + ")" : " " + sign + " ";
    }

    private String key() {
        StringJoiner key =
                new StringJoiner("   ").add("X " + Words.of(Side.BLACK)).add("O " + Words.of(Side.WHITE));
        if (place.lastMove() instanceof Point last && !five.contains(last)) {
            key.add("( ) " + TEXT.get("board.lastMove"));
        }
        if (!five.isEmpty()) {
            key.add("[ ] " + TEXT.get("board.five"));
        }
        if (!forbidden.isEmpty()) {
            key.add("! " + TEXT.get("board.forbidden", Notation.spaced(forbidden)));
        }
        return key.toString();
    }

    private String state() {
        StringJoiner state = new StringJoiner(" · ").add(Words.board(position));
        Move last = place.lastMove();
        if (last != null) {
            state.add(TEXT.get("board.move", place.moves().size(), last));
        }
        state.add(Words.state(position));
        Opening opening = place.opening();
        if (opening != null) {
            state.add(Words.opening(opening));
        }
        return state.toString();
    }
}
