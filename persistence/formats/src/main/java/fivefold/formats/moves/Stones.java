package fivefold.formats.moves;

import fivefold.formats.games.Line;
import fivefold.formats.games.Lines;
import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.records.RecordException;
import java.io.IOException;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A position as {@code black=h8i9 white=g7 turn=white}, on one line or several, and any {@code moves=} from there. */
final class Stones {
    static final String MOVES = "moves=";

    private static final String POINTS = "[a-z]\\d{1,2}(?:[a-z]\\d|[\\s,;]++[a-z]\\d|[\\s,;]*+$)";
    private static final Pattern OPENING =
            Pattern.compile("(?:black|white)\\s*+(?:=\\s*+(?:$|[a-z]\\d|(?:black|white|turn)\\s*+=)|:\\s*+" + POINTS
                    + ")|turn\\s*+[=:]\\s*+(?:black|white)");
    private static final Pattern NAME = Pattern.compile("(?<![a-z])(black|white|turn|moves)\\s*+[=:]");

    private Stones() {}

    static boolean opens(Line line) {
        return OPENING.matcher(line.plain()).lookingAt();
    }

    /** The text of the position that begins with this line, which goes on in lines that bring other fields. */
    static String gather(Line first, Lines lines) throws IOException, RecordException {
        StringBuilder text = new StringBuilder(first.plain());
        Set<String> given = namesIn(first);
        for (Line next = lines.peek();
                next != null && NAME.matcher(next.plain()).lookingAt();
                next = lines.peek()) {
            if (!Collections.disjoint(given, namesIn(next))) {
                if (!next.plain().contains("=")) {
                    throw next.fault(MoveTextFormat.TEXT.get("stones.orMoves"));
                }
                break;
            }
            given.addAll(namesIn(next));
            text.append(' ').append(next.plain());
            lines.next();
        }
        return NAME.matcher(text).replaceAll("$1=");
    }

    /** A {@link GameException} says what cannot be read. */
    static Diagram parse(String text) {
        int split = text.indexOf(MOVES);
        Position stones = Notation.parsePosition(
                        split < 0 ? text : text.substring(0, split), Rule.FREESTYLE, Position.MAX_SIZE)
                .start();
        List<Move> moves = split < 0 ? List.of() : Notation.parseMoves(text.substring(split + MOVES.length()));
        return new Diagram(0, stones.stones(Side.BLACK), stones.stones(Side.WHITE), stones.toMove(), moves, List.of());
    }

    private static Set<String> namesIn(Line line) {
        return NAME.matcher(line.plain())
                .results()
                .map(name -> name.group(1))
                .collect(Collectors.toCollection(HashSet::new));
    }
}
