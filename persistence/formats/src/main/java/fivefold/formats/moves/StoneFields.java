package fivefold.formats.moves;

import fivefold.formats.games.TextLine;
import fivefold.formats.games.TextLines;
import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.records.RecordException;
import fivefold.study.text.PositionText;
import java.io.IOException;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A position as {@code black=h8i9 white=g7 turn=white}, on one line or several, and any {@code moves=} from there. */
final class StoneFields {
    static final String MOVES = "moves=";

    private static final Pattern OPENING = Pattern.compile(
            "(?:black|white)\\s*+=\\s*+(?:$|[a-z]\\d|(?:black|white|turn)\\s*+=)|turn\\s*+=\\s*+(?:black|white)");
    private static final Pattern NAME = Pattern.compile("(?<![a-z])(black|white|turn|moves)\\s*+[=:]");

    private StoneFields() {}

    /** The position that begins with this line, and goes on in lines that bring other fields; null if none does. */
    static Passage.@Nullable Given at(TextLine first, TextLines lines) throws IOException, RecordException {
        if (!OPENING.matcher(first.plain()).lookingAt()) {
            return null;
        }
        StringBuilder text = new StringBuilder(first.plain());
        Set<String> given = namesIn(first);
        for (TextLine next = lines.peek();
                next != null && NAME.matcher(next.plain()).lookingAt() && Collections.disjoint(given, namesIn(next));
                next = lines.peek()) {
            given.addAll(namesIn(next));
            text.append(' ').append(next.plain());
            lines.next();
        }
        return new Passage.Given(first, "", () -> parse(NAME.matcher(text).replaceAll("$1=")), false, List.of());
    }

    private static SetUp parse(String text) {
        int split = text.indexOf(MOVES);
        Position stones = PositionText.parse(
                        split < 0 ? text : text.substring(0, split), Rule.FREESTYLE, Position.MAX_SIZE)
                .start();
        List<Move> moves = split < 0 ? List.of() : Notation.parseMoves(text.substring(split + MOVES.length()));
        return new SetUp(
                0,
                stones.stones(Side.BLACK),
                stones.stones(Side.WHITE),
                text.contains("turn=") ? stones.toMove() : null,
                moves,
                null);
    }

    private static Set<String> namesIn(TextLine line) {
        return NAME.matcher(line.plain())
                .results()
                .map(name -> name.group(1))
                .collect(Collectors.toCollection(HashSet::new));
    }
}
