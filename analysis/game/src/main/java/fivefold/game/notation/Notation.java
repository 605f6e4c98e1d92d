package fivefold.game.notation;

import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Reads and writes moves ({@code h8i9j10}) and stones ({@code black=h8i9 white=g7 turn=white}).
 *
 * <p>Reading allows any case, full-width characters, spaces, commas and move numbers. Text that cannot be read is a
 * {@link GameException} that names the move and the cause.
 */
public final class Notation {
    private static final Messages TEXT = Messages.of(Notation.class);
    private static final Pattern FIELD = Pattern.compile("(?<![a-z])([a-z]++)\\s*+=");

    private Notation() {}

    /** Reads moves without playing them: a point may be repeated, or lie off a small board. */
    public static List<Move> parseMoves(String text) {
        return parseMoves(text, 1);
    }

    /** Reads moves from the middle of a game, so that a fault names the right move. */
    public static List<Move> parseMoves(String text, int firstNumber) {
        List<Move> moves = new ArrayList<>();
        scanMoves(text, firstNumber).forEachRemaining(moves::add);
        return moves;
    }

    /** Reads moves one at a time, so that those before a fault can be used. */
    public static Iterator<Move> scanMoves(String text, int firstNumber) {
        return new MoveScanner(normalize(text)).moves(firstNumber);
    }

    /** Reads exactly one move. */
    public static Move parseMove(String text) {
        return new MoveScanner(normalize(text)).readOnly();
    }

    /** Reads exactly one point. */
    public static Point parsePoint(String text) {
        return requirePoint(parseMove(text));
    }

    /** Reads a list of points, in which a pass has no place. */
    public static List<Point> parsePoints(String text) {
        return parseMoves(text).stream().map(Notation::requirePoint).toList();
    }

    /** Moves as one word, {@code h8i9j10}. */
    public static String compact(List<? extends Move> moves) {
        return moves.stream().map(Move::toString).collect(Collectors.joining());
    }

    /** Moves for reading, {@code h8 i9 j10}. */
    public static String spaced(List<? extends Move> moves) {
        return moves.stream().map(Move::toString).collect(Collectors.joining(" "));
    }

    /** A position by its stones, {@code black=h8i9 white=g7 turn=white}. */
    public static String stones(Position position) {
        return "black=" + compact(position.stones(Side.BLACK)) + " white=" + compact(position.stones(Side.WHITE))
                + " turn=" + Ids.of(position.toMove());
    }

    /** Reads what {@link #stones} writes. */
    public static Position parseStones(String text, Rule rule, int size) {
        Map<String, String> fields = fields(normalize(text));
        List<Point> black = stonesOf(Side.BLACK, fields);
        List<Point> white = stonesOf(Side.WHITE, fields);
        String turn = fields.get("turn");
        Side toMove = turn != null ? parseTurn(turn) : black.size() > white.size() ? Side.WHITE : Side.BLACK;
        return Position.setUp(rule, size, black, white, toMove);
    }

    private static Map<String, String> fields(String text) {
        List<MatchResult> names = FIELD.matcher(text).results().toList();
        if (names.isEmpty() || !text.substring(0, names.get(0).start()).isBlank()) {
            throw new GameException(TEXT.get("stones.form"));
        }
        Map<String, String> fields = new HashMap<>();
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i).group(1);
            int end = i + 1 < names.size() ? names.get(i + 1).start() : text.length();
            if (!Set.of("black", "white", "turn").contains(name)) {
                throw new GameException(TEXT.get("stones.unknownField", Messages.excerpt(name)));
            }
            if (fields.put(name, text.substring(names.get(i).end(), end)) != null) {
                throw new GameException(TEXT.get("stones.repeatedField", name));
            }
        }
        return fields;
    }

    private static List<Point> stonesOf(Side side, Map<String, String> fields) {
        try {
            return parsePoints(fields.getOrDefault(Ids.of(side), ""));
        } catch (GameException fault) {
            throw new GameException(TEXT.get("stones.inField", Ids.of(side), fault.getMessage()));
        }
    }

    private static Side parseTurn(String text) {
        String word = text.replaceAll("[,;]", "").strip();
        Side side = Ids.find(Side.class, word);
        if (side == null) {
            throw new GameException(TEXT.get("stones.badTurn", Messages.excerpt(word)));
        }
        return side;
    }

    private static Point requirePoint(Move move) {
        if (move instanceof Point point) {
            return point;
        }
        throw new GameException(TEXT.get("point.isPass"));
    }

    private static String normalize(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    }
}
