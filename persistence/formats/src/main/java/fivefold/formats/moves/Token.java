package fivefold.formats.moves;

import fivefold.formats.games.Scores;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A piece of a line of move text. What lies between two is only space and punctuation. */
record Token(Kind kind, int start, int end) {
    /** Each group is a kind, in their order. A run of letters is taken whole, so "game1" holds no e1. */
    private static final Pattern ANY = Pattern.compile("((?<![a-z0-9*])(?:" + Scores.PATTERN + ")(?![a-z0-9*]))"
            + "|([a-z]\\d++|pass(?=pass|[a-z]\\d|[^a-z]|$))"
            + "|(\\d++[.)]?)"
            + "|([a-z]{3,}+|[\\p{L}&&[^\\p{IsLatin}\\p{IsCyrillic}]]++|\\p{L}{3,}+)"
            + "|(\\p{L}++|[\\p{Cc}\\uFFFD&&[^\\s]]++)"
            + "|([^\\s,;.:\\-–—>→、。…\"'“”‘’`|*#\\[\\]])");

    private static final List<Kind> KINDS = List.of(Kind.values());

    enum Kind {
        SCORE,
        MOVE,
        NUMBER,
        WORD,
        /** A letter or two, or bytes that are no text: more likely what is left of a move than a word. */
        SCRAP,
        SIGN
    }

    static List<Token> in(String plain) {
        List<Token> tokens = new ArrayList<>();
        for (Matcher match = ANY.matcher(plain); match.find(); ) {
            int group = 1;
            while (match.start(group) < 0) {
                group++;
            }
            // A star among the moves is a bullet or emphasis.
            if (plain.charAt(match.start()) != '*' || match.end() == plain.length()) {
                tokens.add(new Token(KINDS.get(group - 1), match.start(), match.end()));
            }
        }
        return tokens;
    }

    boolean is(Kind other) {
        return kind == other;
    }

    boolean isText() {
        return kind == Kind.WORD || kind == Kind.SCRAP;
    }

    String of(String text) {
        return text.substring(start, end);
    }
}
