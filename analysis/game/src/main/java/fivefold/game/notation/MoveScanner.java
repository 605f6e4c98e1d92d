package fivefold.game.notation;

import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.text.Messages;
import java.util.Iterator;
import java.util.NoSuchElementException;

/** Walks once over lower-case move text. */
final class MoveScanner {
    private static final Messages TEXT = Messages.of(MoveScanner.class);
    private static final String PUNCTUATION = ",;.:()-–>→、。…\uFEFF\u200B";
    private static final String PASS = Move.PASS.toString();

    private final String text;
    private int at;

    MoveScanner(String text) {
        this.text = text;
    }

    Iterator<Move> moves(int firstNumber) {
        return new Iterator<>() {
            private int number = firstNumber;

            @Override
            public boolean hasNext() {
                return skipToMove();
            }

            @Override
            public Move next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                try {
                    Move move = read();
                    number++;
                    return move;
                } catch (GameException fault) {
                    throw new GameException(TEXT.get("move.fault", Integer.toString(number), fault.getMessage()));
                }
            }
        };
    }

    Move readOnly() {
        Move move = skipToMove() ? read() : null;
        if (move == null || skipToMove()) {
            throw new GameException(TEXT.get("move.notOne", Messages.excerpt(text)));
        }
        return move;
    }

    /** Skips separators and move numbers, and tells whether anything is left. */
    private boolean skipToMove() {
        while (at < text.length()) {
            if (isSeparator(text.charAt(at))) {
                at++;
            } else if (isMoveNumber()) {
                at = endOfDigits(at);
            } else {
                return true;
            }
        }
        return false;
    }

    /** A number counts moves only if a move follows it, so that "8,8 9,9" is refused instead of read as nothing. */
    private boolean isMoveNumber() {
        int next = endOfDigits(at);
        if (next == at) {
            return false;
        }
        while (next < text.length() && isSeparator(text.charAt(next))) {
            next++;
        }
        return next < text.length() && isLetter(text.charAt(next));
    }

    private Move read() {
        if (text.startsWith(PASS, at)) {
            at += PASS.length();
            return Move.PASS;
        }
        int end = endOfDigits(at + 1);
        if (!isLetter(text.charAt(at)) || end == at + 1) {
            throw new GameException(TEXT.get("move.unreadable", Messages.excerpt(wordAt(at))));
        }
        int column = text.charAt(at) - 'a';
        int row = end - at > 3 ? -1 : Integer.parseInt(text, at + 1, end, 10) - 1;
        if (column >= Position.MAX_SIZE || row < 0 || row >= Position.MAX_SIZE) {
            throw new GameException(TEXT.get("move.offAnyBoard", Messages.excerpt(text.substring(at, end))));
        }
        at = end;
        return Point.of(column, row);
    }

    private String wordAt(int start) {
        int end = start;
        while (end < text.length() && !Character.isWhitespace(text.charAt(end))) {
            end++;
        }
        return text.substring(start, end);
    }

    private int endOfDigits(int start) {
        int end = start;
        while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
            end++;
        }
        return end;
    }

    private static boolean isLetter(char c) {
        return c >= 'a' && c <= 'z';
    }

    private static boolean isSeparator(char c) {
        return Character.isWhitespace(c) || PUNCTUATION.indexOf(c) >= 0;
    }
}
