package fivefold.formats.moves;

import fivefold.formats.games.Line;
import fivefold.formats.games.Scores;
import fivefold.formats.moves.Token.Kind;
import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.notation.Notation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells a line of moves, whole or damaged, from a line of text that may mention a point. */
final class LineParser {
    /** So many points in a row are moves, whatever words surround them. */
    static final int SURE_RUN = 5;

    private static final int LONGEST_NUMBER = 6;

    /** Right under a game's moves, this field is that game's and not the next one's. */
    private static final Pattern RESULT = Pattern.compile("result\\s*+[:=]\\s*+(" + Scores.PATTERN + ")");

    private final Line line;
    private final boolean amongMoves;
    private final List<Token> tokens;
    private final List<Move> moves = new ArrayList<>();
    private final List<MoveLine.Numeral> numbers = new ArrayList<>();
    private String score = "";
    private String fault = "";
    private boolean hasSigns;

    private LineParser(Line line, boolean amongMoves) {
        this.amongMoves = amongMoves;
        this.line = line;
        this.tokens = Token.in(line.plain());
    }

    /**
     * Null for a line of text.
     *
     * @param amongMoves whether moves come just before, so that a stray letter is what is left of another
     */
    static @Nullable MoveLine parse(Line line, boolean amongMoves) {
        Matcher result = RESULT.matcher(line.plain());
        if (amongMoves && !line.afterBlank() && result.matches()) {
            return MoveLine.of(List.of()).withScore(result.group(1));
        }
        return Heading.isField(line) || Link.isAddress(line) ? null : new LineParser(line, amongMoves).parse();
    }

    private @Nullable MoveLine parse() {
        int body = afterLabel();
        int first = firstOfRun(body);
        int end = first;
        while (end < tokens.size() && !tokens.get(end).isText() && score.isEmpty()) {
            score = tokens.get(end).is(Kind.SCORE) ? tokens.get(end).of(line.plain()) : "";
            end++;
        }
        if (!holdsMoves(body, first, end)) {
            return null;
        }
        if (count(body, first, token -> token.is(Kind.SCRAP)) > 0
                && count(body, first, token -> token.is(Kind.WORD)) == 0) {
            refuse(tokens.get(body));
        }
        for (int i = first; i < end && fault.isEmpty(); i++) {
            take(i);
        }
        String comment = fault.isEmpty() ? readTail(end) : "";
        return new MoveLine(
                line.number(),
                line.afterBlank(),
                fault.isEmpty() || !moves.isEmpty() ? labelBefore(first) : "",
                List.copyOf(moves),
                List.copyOf(numbers),
                score,
                comment,
                fault,
                hasSigns);
    }

    /** The first token after a label such as "D4 opening:", which may mention one point. */
    private int afterLabel() {
        int body = 0;
        int points = 0;
        boolean worded = false;
        for (int i = 0; i + 1 < tokens.size() && points < 2; i++) {
            Token token = tokens.get(i);
            points += token.is(Kind.MOVE) ? 1 : 0;
            worded |= token.isText();
            if (worded && points < 2 && line.plain().startsWith(":", token.end())) {
                body = i + 1;
            }
        }
        return body;
    }

    /** The first move or its number; in a line that has no move, the beginning. */
    private int firstOfRun(int body) {
        for (int i = body; i < tokens.size(); i++) {
            if (tokens.get(i).is(Kind.MOVE)) {
                boolean numbered = i > body && tokens.get(i - 1).is(Kind.NUMBER) && (i - 1 == body || isOrdinal(i - 1));
                return numbered ? i - 1 : i;
            }
        }
        return body;
    }

    private boolean holdsMoves(int body, int first, int end) {
        long run = count(first, end, token -> token.is(Kind.MOVE));
        long points = count(body, tokens.size(), token -> token.is(Kind.MOVE));
        long words = count(body, tokens.size(), Token::isText);
        if (points == 0) {
            return body == 0 && isRemnant();
        }
        if (run >= SURE_RUN) {
            return true;
        }
        if (body > 0) {
            return points > words + 1;
        }
        if (count(0, first, token -> token.is(Kind.WORD)) > 0) {
            return run > 2 && points > 2 * words;
        }
        boolean onlyScraps = words == 1 && count(0, tokens.size(), token -> token.is(Kind.WORD)) == 0;
        return points > words || onlyScraps || (first == 0 && isOrdinal(0));
    }

    /** A score, a move number or half a move on a line of its own. */
    private boolean isRemnant() {
        int next = !tokens.isEmpty() && isOrdinal(0) ? 1 : 0;
        if (tokens.size() != next + 1) {
            return next == 1 && tokens.size() == 1;
        }
        Token only = tokens.get(next);
        boolean twoLetters =
                only.end() - only.start() > 1 && Character.isLetter(line.plain().charAt(only.start()));
        return amongMoves && (only.is(Kind.SCORE) || (only.is(Kind.SCRAP) && !twoLetters));
    }

    private void take(int index) {
        Token token = tokens.get(index);
        String text = token.of(line.plain());
        switch (token.kind()) {
            case MOVE -> takeMove(text);
            case NUMBER -> {
                boolean followsNumber =
                        !numbers.isEmpty() && numbers.get(numbers.size() - 1).movesBefore() == moves.size();
                if (followsNumber || text.length() > LONGEST_NUMBER) {
                    refuse(token);
                } else {
                    int digits = text.length() - (isOrdinal(index) ? 1 : 0);
                    numbers.add(new MoveLine.Numeral(Integer.parseInt(text, 0, digits, 10), moves.size()));
                }
            }
            default -> hasSigns |= token.is(Kind.SIGN);
        }
    }

    private void takeMove(String text) {
        if (text.length() <= "v22".length()) {
            // The common case, for which a file of millions of moves should not pay the notation's tolerance.
            int column = text.charAt(0) - 'a';
            int row = Integer.parseInt(text, 1, text.length(), 10) - 1;
            if (row >= 0 && Math.max(column, row) < Position.MAX_SIZE) {
                moves.add(Point.of(column, row));
                return;
            }
        }
        try {
            moves.add(Notation.parseMove(text));
        } catch (GameException offAnyBoard) {
            fault = offAnyBoard.getMessage();
        }
    }

    /** Words after the moves are a comment, unless more moves follow them or they look like a broken move. */
    private String readTail(int from) {
        if (count(from, tokens.size(), token -> !token.is(Kind.SIGN)) == 0) {
            return "";
        }
        Token next = tokens.get(from);
        boolean broken = next.is(Kind.SCRAP) && count(from, tokens.size(), token -> token.is(Kind.WORD)) == 0;
        if (broken || count(from, tokens.size(), token -> token.is(Kind.MOVE)) > 0) {
            refuse(next);
            return "";
        }
        int start = from > 0 && tokens.get(from - 1).is(Kind.SIGN) ? from - 1 : from;
        return line.text().substring(tokens.get(start).start());
    }

    private String labelBefore(int first) {
        if (count(0, first, token -> !token.is(Kind.SIGN)) == 0) {
            return "";
        }
        int end = tokens.get(first).start();
        while (" \t:,;-–\"".indexOf(line.plain().charAt(end - 1)) >= 0) {
            end--;
        }
        return line.text().substring(0, end);
    }

    private void refuse(Token token) {
        int space = line.plain().indexOf(' ', token.start());
        String word =
                line.text().substring(token.start(), space < 0 ? line.text().length() : space);
        fault = MoveTextFormat.TEXT.get("unreadable", Line.excerpt(word));
    }

    /** Whether a token is a number with a full stop or a bracket. */
    private boolean isOrdinal(int index) {
        Token token = tokens.get(index);
        return token.is(Kind.NUMBER) && !Character.isDigit(line.plain().charAt(token.end() - 1));
    }

    private long count(int from, int to, Predicate<Token> wanted) {
        return tokens.subList(from, to).stream().filter(wanted).count();
    }
}
