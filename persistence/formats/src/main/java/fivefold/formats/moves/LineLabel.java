package fivefold.formats.moves;

import fivefold.formats.games.TextLine;
import fivefold.formats.moves.Token.Kind;
import fivefold.game.GameException;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.opening.Opening;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Where the moves of a line begin, when a label that looks like a point comes first. The openings are called D1 to D13
 * and I1 to I13, and boards and groups A1 or B2.
 *
 * @param tokens how many the label has; 0 if there is none
 * @param remark the key of a message that names the doubt, or ""
 */
record LineLabel(int tokens, String remark) {
    static final String AS_TITLE = "doubt.label";

    private static final LineLabel NONE = new LineLabel(0, "");
    private static final String CENTRE = "h8";
    private static final int FEWEST_MOVES = 3;
    private static final int MOST_TOKENS = 30;
    private static final Pattern CAPITAL_POINT = Pattern.compile("\\W{0,3}[A-ZＡ-Ｚ][0-9０-９]{1,2}\\W{0,3}");
    private static final Pattern NOTE = Pattern.compile("[({\\[].*[)}\\]]|[a-z黑白].*", Pattern.DOTALL);
    private static final Pattern FIRST_MOVES = Pattern.compile("1[.)]? *+[a-z]\\d|h8(?:\\W{0,3}[a-z]\\d++){2}");

    static LineLabel in(TextLine line, List<Token> tokens) {
        int beforeColon = beforeColon(line.plain(), tokens);
        return beforeColon > 0 ? new LineLabel(beforeColon, "") : beforeFirstMove(line, tokens);
    }

    /** Whether a line that is one point is rather the title of the game that the next line begins. */
    static boolean heads(TextLine line, TextLine next) {
        return CAPITAL_POINT.matcher(line.text()).matches()
                && !line.plain().contains(CENTRE)
                && (FIRST_MOVES.matcher(next.plain()).lookingAt()
                        || next.text().startsWith(CENTRE)
                        || (line.plain().endsWith(":") && !next.plain().endsWith(":")));
    }

    private static int beforeColon(String plain, List<Token> tokens) {
        int label = 0;
        int points = 0;
        int words = 0;
        for (int i = 0; i + 1 < tokens.size() && points < 3; i++) {
            Token token = tokens.get(i);
            points += token.is(Kind.MOVE) ? 1 : 0;
            words += token.isText() ? 1 : 0;
            if (gapAfter(i, plain, tokens).contains(":")) {
                boolean worded = (words > 0 && points < 2)
                        || (points == 2 && plain.indexOf(':') >= token.end() && opensGame(i + 1, plain, tokens));
                boolean alone = words == 0 && points == 1 && token.is(Kind.MOVE) && standsAlone(i, plain, tokens);
                label = worded || alone ? i + 1 : label;
            }
        }
        return label;
    }

    /** Whether moves follow a point and its colon, and colons are not what parts them all. */
    private static boolean standsAlone(int index, String plain, List<Token> tokens) {
        boolean twoMoves = movesFrom(index + 1, tokens) >= 2
                && !tokens.get(index).of(plain).equals(CENTRE);
        return (twoMoves || opensGame(index + 1, plain, tokens))
                && (index + 2 >= tokens.size()
                        || !gapAfter(index + 1, plain, tokens).contains(":"));
    }

    /** Without a colon, only a point just before h8 or the number 1 can be a label. */
    private static LineLabel beforeFirstMove(TextLine line, List<Token> tokens) {
        String plain = line.plain();
        int point = 0;
        while (point < tokens.size() && !tokens.get(point).is(Kind.MOVE)) {
            point++;
        }
        int first = point + 1;
        while (first < tokens.size()
                && (tokens.get(first).isText() || tokens.get(first).is(Kind.SIGN))) {
            first++;
        }
        boolean numbered = point > 0 && tokens.get(point - 1).is(Kind.NUMBER);
        if (numbered
                || !opensGame(first, plain, tokens)
                || movesFrom(first, tokens) < FEWEST_MOVES
                || tokens.get(point).of(plain).equals(CENTRE)) {
            return NONE;
        }
        if (tokens.get(first).is(Kind.NUMBER)
                || tokens.subList(point, first).stream().anyMatch(token -> token.is(Kind.WORD))) {
            return new LineLabel(first, "");
        }
        return byItsLook(point, first, line, tokens);
    }

    /** A point before h8 may be a first move, so only capitals or punctuation can speak against that. */
    private static LineLabel byItsLook(int point, int first, TextLine line, List<Token> tokens) {
        String plain = line.plain();
        boolean capital = isCapital(line, tokens.get(point));
        boolean onlyCapital = capital && !isCapital(line, tokens.get(first));
        String gap = plain.substring(tokens.get(point).end(), tokens.get(first).start())
                .replace(" ", "");
        boolean setApart =
                !gap.isEmpty() && !plain.substring(tokens.get(first).start()).contains(gap);
        if (tokens.subList(point, first).stream().noneMatch(Token::isText)
                && (setApart || (onlyCapital && point > 0) || (capital && namesOpening(point, first, plain, tokens)))) {
            return new LineLabel(first, AS_TITLE);
        }
        return onlyCapital || (capital && point > 0) ? new LineLabel(0, "doubt.firstMove") : NONE;
    }

    private static boolean namesOpening(int point, int first, String plain, List<Token> tokens) {
        try {
            String moves = plain.substring(
                    tokens.get(first).start(),
                    tokens.get(first + FEWEST_MOVES - 1).end());
            Opening opening = Opening.of(Position.empty(Rule.RENJU, Position.DEFAULT_SIZE), Notation.parseMoves(moves));
            return opening != null
                    && opening.number().equalsIgnoreCase(tokens.get(point).of(plain));
        } catch (GameException notThreeMoves) {
            return false;
        }
    }

    private static boolean opensGame(int index, String plain, List<Token> tokens) {
        if (index >= tokens.size()) {
            return false;
        }
        String text = tokens.get(index).of(plain);
        return text.equals(CENTRE) || ((text.equals("1.") || text.equals("1)")) && movesFrom(index, tokens) > 0);
    }

    /** How many of the next few tokens are moves, up to a word. */
    private static long movesFrom(int index, List<Token> tokens) {
        return tokens.subList(index, Math.min(tokens.size(), index + MOST_TOKENS)).stream()
                .takeWhile(token -> !token.isText())
                .filter(token -> token.is(Kind.MOVE))
                .count();
    }

    private static String gapAfter(int index, String plain, List<Token> tokens) {
        String between =
                plain.substring(tokens.get(index).end(), tokens.get(index + 1).start());
        // A note may stand between two tokens, and its own colons do not count.
        return between.length() < 2 ? between : NOTE.matcher(between).replaceAll("");
    }

    private static boolean isCapital(TextLine line, Token token) {
        return Character.isUpperCase(line.text().charAt(token.start()));
    }
}
