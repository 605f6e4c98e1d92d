package fivefold.formats.moves;

import fivefold.formats.games.Sides;
import fivefold.formats.games.TextLine;
import fivefold.formats.games.Wording;
import fivefold.formats.moves.Token.Kind;
import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.notation.Notation;
import fivefold.game.text.Messages;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells a line of moves, whole or damaged, from a line of text that may mention a point. */
final class LineParser {
    /** So many points in a row are moves, whatever words surround them. */
    static final int SURE_RUN = 5;

    static final String WORDS_AS_COMMENT = "text.comment";

    /** A result in words. */
    static final Pattern OUTCOME =
            Pattern.compile("(?:" + Sides.NAME + " ?(?:(?:wins|won)(?: on time| by [a-z -]++)?|(?:中[盘盤]|[获獲])?[胜勝]ち?)|"
                    + Wording.LOSER + "|[bw]\\+(?:[rtf]|resign|time)?|draw|和棋|平局)[.!。]?");

    private static final int LONGEST_NUMBER = 6;
    private static final int DEEPEST_VARIATION = 50;

    /** Two cells of a sheet that each hold several points, as a position's black and white stones do. */
    private static final Pattern TWO_LISTS =
            Pattern.compile(("(?:^|\t)\"?(?:P[ ,]?+){3,}+\"?\t\"?(?:P[ ,]?+){2,}+\"?(?:\t|$)"
                            + "|[,;|]\"?P{3,}+\"?[,;|]\"?P{2,}+\"?(?:[,;|](?!P)|$)")
                    .replace("P", "(?:[a-z]\\d\\d?+)"));

    private final TextLine line;
    private final boolean amongMoves;
    private final int depth;
    private final List<Token> tokens = new ArrayList<>();
    private final Deque<Token> noteTokens = new ArrayDeque<>();
    private final List<Move> moves = new ArrayList<>();
    private final List<MoveLine.Numeral> numbers = new ArrayList<>();
    private final List<Note.At> notes = new ArrayList<>();
    private final Set<String> remarks = new LinkedHashSet<>();
    private String score = "";
    private String fault = "";

    private LineParser(TextLine line, List<Token> all, boolean amongMoves, int depth) {
        this.line = line;
        this.amongMoves = amongMoves;
        this.depth = depth;
        all.forEach(token -> (token.isNote() ? noteTokens : tokens).add(token));
    }

    /**
     * Null for a line of text.
     *
     * @param amongMoves whether moves come just before, so that a stray letter is what is left of another
     */
    static @Nullable MoveLine parse(TextLine line, List<Token> tokens, boolean amongMoves) {
        return new LineParser(line, tokens, amongMoves, 0).parse();
    }

    static boolean hasTwoLists(TextLine line) {
        return TWO_LISTS.matcher(line.plain()).find();
    }

    /** Null unless the text in brackets is moves. */
    static @Nullable MoveLine parseVariation(TextLine inside, int depth) {
        return new LineParser(inside, Tokenizer.tokensOf(inside.plain(), false), false, depth).parse();
    }

    private @Nullable MoveLine parse() {
        LineLabel label = LineLabel.in(line, tokens);
        int body = label.tokens();
        int first = firstOfRun(body);
        if (!holdsMoves(body, first, endOfRun(first))) {
            return null;
        }
        if (!label.remark().isEmpty()) {
            remarks.add(label.remark());
        }
        if (count(body, first, token -> token.is(Kind.SCRAP)) == 1
                && count(body, first, token -> token.is(Kind.WORD) || token.is(Kind.SCORE)) == 0
                && depth == 0) {
            refuse(tokens.get(body));
        } else if (hasTwoLists(line)) {
            fault = MoveTextFormat.TEXT.get("twoLists");
        }
        String title = takeLabel(first);
        for (int at = first; at < tokens.size() && fault.isEmpty(); ) {
            at = takeRun(at);
            at = at < tokens.size() && fault.isEmpty() ? takeWords(at) : at;
        }
        takeNotesBefore(line.plain().length());
        // A row of a sheet may have its result before its moves.
        tokens.subList(0, first).stream()
                .filter(token -> token.is(Kind.SCORE) && score.isEmpty())
                .forEach(token -> score = token.of(line.plain()));
        return new MoveLine(
                line.number(),
                line.afterBlank(),
                fault.isEmpty() || !moves.isEmpty() ? title : "",
                List.copyOf(moves),
                List.copyOf(numbers),
                List.copyOf(notes),
                score,
                fault,
                remarks.isEmpty() ? Set.of() : remarks);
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

    /** A run ends before a word, or after a score. */
    private int endOfRun(int first) {
        int end = first;
        while (end < tokens.size()
                && !tokens.get(end).isText()
                && (end == first || !tokens.get(end - 1).is(Kind.SCORE))) {
            end++;
        }
        return end;
    }

    private boolean holdsMoves(int body, int first, int end) {
        long run = count(first, end, token -> token.is(Kind.MOVE));
        long points = count(body, tokens.size(), token -> token.is(Kind.MOVE));
        long words = count(body, tokens.size(), Token::isText);
        if (points == 0) {
            return body == 0 && isRemnant();
        }
        if (run >= SURE_RUN || (isOrdinal(first) && (first == body || depth > 0))) {
            return true;
        }
        if (body > 0) {
            return points > words + 1 || (words == 0 && tokens.get(body - 1).is(Kind.MOVE));
        }
        if (count(0, first, Token::isText) > 0 && depth > 0) {
            return run == points && run > count(0, first, Token::isText);
        }
        if (count(0, first, token -> token.is(Kind.WORD)) > 0) {
            return run > 2 && points > 2 * words;
        }
        boolean onlyScraps = words == 1 && count(0, tokens.size(), token -> token.is(Kind.WORD)) == 0;
        return points > words || onlyScraps || run > 2;
    }

    /** Notes, a score, a move number or half a move on a line of its own. */
    private boolean isRemnant() {
        int next = !tokens.isEmpty() && isOrdinal(0) ? 1 : 0;
        if (tokens.size() != next + 1) {
            return tokens.size() == next && (next == 1 || (amongMoves && !noteTokens.isEmpty()));
        }
        Token only = tokens.get(next);
        boolean twoLetters =
                only.end() - only.start() > 1 && Character.isLetter(line.plain().charAt(only.start()));
        return amongMoves && (only.is(Kind.SCORE) || (only.is(Kind.SCRAP) && !twoLetters));
    }

    /** The words before the moves. Notes that stand among them are a part of them. */
    private String takeLabel(int first) {
        if (count(0, first, token -> !token.is(Kind.SIGN)) == 0) {
            return "";
        }
        int end = tokens.get(first).start();
        while (!noteTokens.isEmpty() && noteTokens.peek().start() < end) {
            Token note = noteTokens.peek();
            if (note.start() >= tokens.get(first - 1).end() && !note.is(Kind.BRACKETS)) {
                end = note.start();
            } else {
                noteTokens.remove();
            }
        }
        while (" \t:,;-–=、\"([".indexOf(line.plain().charAt(end - 1)) >= 0) {
            end--;
        }
        return line.text().substring(0, end);
    }

    private int takeRun(int first) {
        int end = endOfRun(first);
        end -= opensComment(first, end - 1) ? 1 : 0;
        for (int i = first; i < end; i++) {
            takeNotesBefore(tokens.get(i).start());
            if (fault.isEmpty()) {
                take(i);
            }
        }
        return end;
    }

    /** Whether a point is set off from the moves and begins words, as in "2. i9 - h9 is also played". */
    private boolean opensComment(int first, int index) {
        if (index <= first
                || index + 1 >= tokens.size()
                || !tokens.get(index - 1).is(Kind.MOVE)
                || !tokens.get(index).is(Kind.MOVE)) {
            return false;
        }
        String gap = line.plain()
                .substring(tokens.get(index - 1).end(), tokens.get(index).start());
        return gap.matches(" ?(?:--|[-–—:]) | [-–—]|—+")
                && line.plain().indexOf(gap, tokens.get(first).start())
                        == tokens.get(index - 1).end();
    }

    private void take(int index) {
        Token token = tokens.get(index);
        String text = token.of(line.plain());
        switch (token.kind()) {
            case MOVE -> takeMove(text);
            case NUMBER -> takeNumber(token);
            case SCORE -> score = text;
            default -> remarks.add("text.signs");
        }
    }

    private void takeNumber(Token token) {
        String digits = digitsOf(token);
        if (waitsForMove() || digits.length() > LONGEST_NUMBER) {
            refuse(token);
        } else {
            String after =
                    line.plain().substring(token.end(), Math.min(line.plain().length(), token.end() + 2));
            boolean second = after.startsWith(".") || after.equals(" .") || after.contains("…");
            numbers.add(new MoveLine.Numeral(Integer.parseInt(digits), moves.size(), second));
        }
    }

    private boolean waitsForMove() {
        return !numbers.isEmpty() && numbers.get(numbers.size() - 1).movesBefore() == moves.size();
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

    private void takeNotesBefore(int index) {
        while (!noteTokens.isEmpty() && noteTokens.peek().start() < index && fault.isEmpty()) {
            Token token = noteTokens.remove();
            if (token.is(Kind.UNCLOSED)) {
                fault = MoveTextFormat.TEXT.get("bracket.open", Messages.excerpt(token.of(line.text())));
            } else if (token.is(Kind.BRACKETS) && depth == DEEPEST_VARIATION) {
                fault = MoveTextFormat.TEXT.get("bracket.deep", DEEPEST_VARIATION);
            } else {
                takeNote(token);
            }
        }
    }

    private void takeNote(Token token) {
        Note note = NoteParser.parse(token, line, depth);
        notes.add(new Note.At(moves.size(), note));
        if (note instanceof Note.Swap && waitsForMove()) {
            // Some give the swap a number, as a turn of its own.
            numbers.remove(numbers.size() - 1);
        }
        boolean mayBeMove = line.plain().charAt(token.start()) == ';'
                && !moves.isEmpty()
                && (line.plain().charAt(token.start() - 1) != ' ' || !Tokenizer.isWordy(token.of(line.plain())))
                && NoteParser.inside(token, line).plain().matches("(?s)" + Tokenizer.POINT + ".*");
        if (mayBeMove) {
            remarks.add("doubt.semicolon");
        }
    }

    /**
     * Words after a move are its comment, up to the next move number or the end of the line, unless they look like a
     * broken move or may hide more moves. Returns the token after them.
     */
    private int takeWords(int from) {
        int to = nextNumberedMove(from);
        if (count(from, to, token -> !token.is(Kind.SIGN)) == 0) {
            return to;
        }
        int start = tokens.get(tokens.get(Math.max(from - 1, 0)).is(Kind.SIGN) ? Math.max(from - 1, 0) : from)
                .start();
        takeNotesBefore(start);
        long words = count(from, to, token -> token.is(Kind.WORD));
        long points = count(from, to, token -> token.is(Kind.MOVE));
        boolean prose = words > 0
                && Tokenizer.wordsIn(
                                line.plain().substring(start, tokens.get(to - 1).end()))
                        > points;
        boolean outcome = to == tokens.size()
                && OUTCOME.matcher(line.plain().substring(start)).matches();
        if (!prose
                && !outcome
                && (points > 0 || (tokens.get(from).is(Kind.SCRAP) && !namesWhoSwaps(tokens.get(from))))) {
            refuse(tokens.get(from));
            return to;
        }
        boolean scored =
                to == tokens.size() && score.isEmpty() && tokens.get(to - 1).is(Kind.SCORE);
        int next = scored ? to - 1 : to;
        Token last = tokens.get(next - 1);
        while (!noteTokens.isEmpty() && noteTokens.peek().start() < last.end()) {
            noteTokens.remove();
        }
        int end = Math.min(
                next < tokens.size() ? tokens.get(next).start() : line.text().length(),
                noteTokens.isEmpty() ? Integer.MAX_VALUE : noteTokens.peek().start());
        TextLine comment = line.part(start, end);
        if (next == tokens.size()
                && score.isEmpty()
                && OUTCOME.matcher(comment.plain()).matches()) {
            score = comment.plain();
        } else {
            notes.add(new Note.At(moves.size(), new Note.Comment(comment.text())));
            remarks.add(WORDS_AS_COMMENT);
        }
        return next;
    }

    /** A short name, as in "Bo swaps", is no broken move. */
    private boolean namesWhoSwaps(Token word) {
        Token next = noteTokens.peek();
        return next != null
                && (next.is(Kind.SWAP) || next.is(Kind.ADD_TWO))
                && next.start() == word.end() + 1
                && word.end() - word.start() > 1;
    }

    /** The token of the next move number, if the moves have numbers and it has a move; or else the end. */
    private int nextNumberedMove(int from) {
        if (!numbers.isEmpty() && score.isEmpty()) {
            String next = Integer.toString(numbers.get(numbers.size() - 1).value() + 1);
            for (int i = from + 1; i + 1 < tokens.size(); i++) {
                if (isOrdinal(i)
                        && tokens.get(i + 1).is(Kind.MOVE)
                        && digitsOf(tokens.get(i)).equals(next)) {
                    return i;
                }
            }
        }
        return tokens.size();
    }

    private void refuse(Token token) {
        int space = line.plain().indexOf(' ', token.start());
        String word =
                line.text().substring(token.start(), space < 0 ? line.text().length() : space);
        fault = MoveTextFormat.TEXT.get("unreadable", Messages.excerpt(word));
    }

    /** Whether a token is a number with a full stop, a bracket or a word for "move". */
    private boolean isOrdinal(int index) {
        Token token = tokens.get(index);
        return token.is(Kind.NUMBER) && digitsOf(token).length() < token.end() - token.start();
    }

    private String digitsOf(Token number) {
        int start = number.start();
        int end = number.end();
        while (!Character.isDigit(line.plain().charAt(start))) {
            start++;
        }
        while (!Character.isDigit(line.plain().charAt(end - 1))) {
            end--;
        }
        return line.plain().substring(start, end);
    }

    private long count(int from, int to, Predicate<Token> wanted) {
        return tokens.subList(from, to).stream().filter(wanted).count();
    }
}
