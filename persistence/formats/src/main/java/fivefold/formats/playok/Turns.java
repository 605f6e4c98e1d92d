package fivefold.formats.playok;

import fivefold.formats.games.GameDraft;
import fivefold.formats.games.ResultText;
import fivefold.formats.games.TextLine;
import fivefold.formats.tree.Refusals;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Glyph;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The turns of a game, which alternate between two seats and not two colours: under Swap2 a seat may place several
 * stones, skip a turn, or spend it on choosing a colour.
 */
final class Turns {
    /** A turn or the result, after any number. */
    private static final Pattern TURN =
            Pattern.compile("(?:\\d{1,9}\\.++)?(?:([a-v](?:2[0-2]|1\\d|[1-9])|pass)[!?]{0,2}+|(--)|(black|white)|("
                    + ResultText.PATTERN + "))?");

    private static final Pattern SPACE = Pattern.compile("\\s++");
    private static final int FIFTH = 4;

    private final List<Move> moves = new ArrayList<>();

    /** By the number of moves before them. */
    private final Map<Integer, String> comments = new HashMap<>();

    private final Map<Integer, Glyph> glyphs = new HashMap<>();
    private boolean inComment;
    private int turns;
    private int swapAfter = -1;
    private int chosenAfter = -1;
    private String score = "";
    private @Nullable RecordException fault;

    /** Whether a line is all turns. */
    static boolean fill(TextLine line) {
        return SPACE.splitAsStream(line.plain()).allMatch(TURN.asMatchPredicate());
    }

    /** Takes the turns of a line. After a fault it only looks for the end of the game. */
    void add(TextLine line) throws RecordException {
        String plain = line.plain();
        for (int start = 0; start < plain.length(); ) {
            int brace = plain.indexOf(inComment ? '}' : '{', start);
            TextLine part = line.part(start, brace < 0 ? plain.length() : brace);
            if (inComment) {
                comments.merge(moves.size(), part.text(), (earlier, later) -> earlier + " " + later);
            } else {
                addTurns(part);
            }
            inComment ^= brace >= 0;
            start = brace < 0 ? plain.length() : brace + 1;
        }
    }

    /** Whether a seat chose a colour, which only that site writes so. */
    boolean arePlayOks() {
        return chosenAfter >= 0;
    }

    private void addTurns(TextLine line) throws RecordException {
        List<String> words = SPACE.splitAsStream(line.plain())
                .filter(word -> !word.isEmpty())
                .toList();
        for (int i = 0; i < words.size(); i++) {
            Matcher turn = TURN.matcher(words.get(i));
            if (!turn.matches() || !score.isEmpty()) {
                String reason = PlayOkFormat.TEXT.get("unreadable", Messages.excerpt(words.get(i)));
                fault = fault == null ? line.fault(reason) : fault;
            } else if (turn.group(4) != null) {
                score = turn.group(4);
            } else if (fault == null) {
                take(turn);
            }
        }
        Refusals.checkMoves(moves.size());
    }

    /** Takes back a last move that ends the file and that a cut may have shortened, as h12 to h1. Says if it did. */
    boolean dropIfCut(TextLine line, int size) {
        boolean doubtful = line.unended()
                && !moves.isEmpty()
                && moves.get(moves.size() - 1) instanceof Point point
                && 10 * (point.row() + 1) <= size
                && line.plain().endsWith(point.toString());
        if (doubtful) {
            moves.remove(moves.size() - 1);
        }
        return doubtful;
    }

    /** The result of the first seat, as written; "" until it is reached. */
    String score() {
        return score;
    }

    @Nullable
    RecordException fault() {
        return fault;
    }

    /** Whether the first seat ended up with White. */
    boolean swapped() {
        return swapAfter >= 0;
    }

    /** Returns the rule that these turns were played under, if that was on PlayOK. */
    Rule playInto(GameDraft game, String openingRule) throws RecordException {
        List<Point> offers = List.of();
        // Old Renju records list both fifth moves, and then the chosen one again.
        if (moves.size() > FIFTH + 2
                && moves.get(FIFTH) instanceof Point one
                && moves.get(FIFTH + 1) instanceof Point other
                && !one.equals(other)
                && List.of(one, other).contains(moves.get(FIFTH + 2))) {
            offers = List.of(one, other);
        }
        game.introduce(comments.getOrDefault(0, ""));
        for (int index = 0; index < moves.size(); index++) {
            if (offers.isEmpty() || index < FIFTH || index > FIFTH + 1) {
                game.play(moves.get(index));
                Optional.ofNullable(glyphs.get(index + 1)).ifPresent(game.mainLine()::judge);
            }
            game.comment(comments.getOrDefault(index + 1, ""));
        }
        // Only Swap2 lets a seat choose a colour without any fifth moves on offer.
        boolean swap2 = offers.isEmpty() && chosenAfter > 0;
        game.opening(swap2 ? "swap2" : openingRule, swapAfter > 0 ? List.of(swapAfter) : List.of(), offers);
        if (swap2 && chosenAfter == FIFTH + 1) {
            game.twoAdded();
        }
        return offers.isEmpty() ? Rule.STANDARD : Rule.RENJU;
    }

    private void take(MatchResult turn) {
        if (turn.group(1) != null) {
            moves.add(Notation.parseMove(turn.group(1)));
            Glyph.ofSymbol(turn.group().substring(turn.end(1))).ifPresent(glyph -> glyphs.put(moves.size(), glyph));
        } else if (turn.group(3) != null) {
            chosenAfter = moves.size();
            boolean firstSeat = turns % 2 == 0;
            swapAfter = firstSeat == turn.group(3).equals("white") ? moves.size() : -1;
        } else if (turn.group(2) == null) {
            return;
        }
        turns++;
    }
}
