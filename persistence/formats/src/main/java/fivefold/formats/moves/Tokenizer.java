package fivefold.formats.moves;

import fivefold.formats.games.ResultText;
import fivefold.formats.games.Sides;
import fivefold.formats.moves.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts a line into tokens. A comment or a variation is one token, whatever it holds. */
final class Tokenizer {
    static final String POINT = "[a-z]\\d{1,2}+(?!\\d)";
    static final String SWAP = "(?:" + Sides.NAME
            + " ?)?(?:swap(?:ped|s)?+(?: colou?rs| sides)?+(?!2|[a-z](?!\\d))|(?:三手)?[交互]?[换換](?:黑白|[颜顏]?色)?+|スワップ)";
    static final String ADD_TWO = "(?:add(?:s|ed)?[ -](?:two|2)(?: stones)?|加[两兩二2][子手]?)";

    /** In "Ann takes black 6. k11" the colour is not that of the next move. */
    private static final String NOT_CHOSEN = "(?<!takes |took |chooses |chose |picks )";

    private static final String NO_SWAP = "(?:" + Sides.NAME + " ?)?(?:no[ -]?swap|[不未无無]交?[换換])";
    private static final String NO_WORD_FOLLOWS =
            "(?=[\\s,.:、。-]*+(?:$|[\\d(\\[{;/第]|[a-z]\\d|" + Sides.NAME_OR_SIGN + "))";
    private static final String BEFORE_POINT = "[\\s:(.,;、\"-]{0,4}+";

    /** Each group is a kind, in their order. A run of letters is taken whole, so "game1" holds no e1. */
    private static final Pattern ANY = Pattern.compile("(?=\\S)(?:((?<![a-z0-9*])(?:" + ResultText.PATTERN
            + ")(?![a-z0-9*]))"
            + "|([a-z]\\d++|pass(?=pass|[a-z]\\d|[^a-z]|$))"
            + "|(\\d++[.)]?|(?:(?<![a-z] )move |第 ?)\\d++ ?[手步]?(?=" + BEFORE_POINT + Sides.NAME + "?" + BEFORE_POINT
            + POINT + "))"
            + "|(" + SWAP + "!?" + NO_WORD_FOLLOWS + ")"
            + "|(" + NO_SWAP + NO_WORD_FOLLOWS + ")"
            + "|(" + ADD_TWO + NO_WORD_FOLLOWS + ")"
            + "|(" + NOT_CHOSEN + Sides.NAME_OR_SIGN + "(?=" + BEFORE_POINT + "(?:\\d{1,3}+" + BEFORE_POINT + ")?"
            + POINT + "))"
            + "|([a-z]{3,}+|[\\p{L}&&[^\\p{IsLatin}\\p{IsCyrillic}]]++|\\p{L}{3,}+)"
            + "|(\\p{L}++|[\\p{Cc}\\uFFFD&&[^\\s]]++)"
            + "|([!?]{1,2}+(?![!?]))"
            + "|(/[/*]|[^\\s,.:\\-–—>→、。…\"'“”‘’`|*\\]】①-⑳❶-❿]))");

    private static final List<Kind> KINDS = List.of(Kind.values());
    private static final String OPENERS = "{([【";
    private static final String CLOSERS = "})]】";
    private static final Pattern ANY_POINT = Pattern.compile("(?<![a-z])" + POINT);
    private static final Pattern ANY_WORD = Pattern.compile("[a-z]{2,}+|[\\p{L}&&[^\\p{IsLatin}]]{1,2}+");
    private static final Pattern NUMBER_IN_BRACKETS = Pattern.compile("\\(\\d{1,3}\\)(?=\\s*+" + POINT + ")");
    private static final Pattern MORE_MOVES = Pattern.compile(
            "\\s*+(?:\\d|" + SWAP + "|" + NO_SWAP + "|" + Sides.NAME_OR_SIGN + BEFORE_POINT + POINT + "|pass)");

    private final String plain;
    private final boolean amongMoves;
    private final List<Token> tokens = new ArrayList<>();

    /** Whether there has been a move outside brackets, so that brackets now hold something else than the game. */
    private boolean afterMove;

    /** Up to here the text is in brackets that only enclose the game's own moves. */
    private int enclosedUntil;

    private boolean semicolonsSeparate;

    private Tokenizer(String plain, boolean amongMoves) {
        this.plain = plain;
        this.amongMoves = amongMoves;
    }

    /** {@code amongMoves} tells whether moves come just before the line. */
    static List<Token> tokensOf(String plain, boolean amongMoves) {
        return new Tokenizer(plain, amongMoves).scan();
    }

    /** The end of the bracket or block comment that opens at an index; -1 if it is not closed. */
    static int endOfBracket(String plain, int start) {
        if (plain.startsWith("/*", start)) {
            int close = plain.indexOf("*/", start + 2);
            return close < 0 ? -1 : close + 2;
        }
        char opener = plain.charAt(start);
        char closer = CLOSERS.charAt(OPENERS.indexOf(opener));
        int depth = 0;
        boolean inComment = false;
        for (int i = start; i < plain.length(); i++) {
            char next = plain.charAt(i);
            inComment = opener != '{' && (next == '{' || (inComment && next != '}'));
            depth += inComment ? 0 : next == opener ? 1 : next == closer ? -1 : 0;
            if (depth == 0) {
                return i + 1;
            }
        }
        return -1;
    }

    private List<Token> scan() {
        Matcher match = ANY.matcher(plain);
        for (int at = 0; at < plain.length() && match.find(at); ) {
            int group = 1;
            while (match.start(group) < 0) {
                group++;
            }
            Token token = inContext(new Token(KINDS.get(group - 1), match.start(), match.end()));
            if (token != null) {
                tokens.add(token);
                afterMove |= token.is(Kind.MOVE) && token.start() >= enclosedUntil;
            }
            at = token == null ? match.end() : token.end();
        }
        return tokens;
    }

    /** Null for what turns out to be punctuation. */
    private @Nullable Token inContext(Token token) {
        return switch (token.kind()) {
            // A star among the moves is a bullet or emphasis.
            case SCORE -> plain.charAt(token.start()) != '*' || endsMoves(token.end()) ? token : null;
            // Before a colon it is a label, as in "Swap 2: h8 i9".
            case SWAP, NO_SWAP, ADD_TWO ->
                afterMove || (amongMoves && plain.indexOf(':') < 0) ? token : as(Kind.WORD, token);
            case GLYPH ->
                !tokens.isEmpty() && tokens.get(tokens.size() - 1).is(Kind.MOVE) ? token : as(Kind.SIGN, token);
            case SIGN -> token.end() == enclosedUntil ? null : sign(token);
            default -> token;
        };
    }

    private boolean endsMoves(int index) {
        return index == plain.length() || plain.startsWith(" {", index);
    }

    private @Nullable Token sign(Token token) {
        int start = token.start();
        return switch (token.of(plain)) {
            case "{", "/*" -> bracketed(Kind.COMMENT, start);
            case "(", "[", "【" -> brackets(token);
            case "//" -> start > 0 && plain.charAt(start - 1) == ':' ? token : toEndOfLine(start);
            case "#" ->
                afterMove && plain.charAt(start - 1) == ' ' && (plain.startsWith("# ", start) || isWordy(start))
                        ? toEndOfLine(start)
                        : null;
            case ";" -> semicolon(start);
            default -> token;
        };
    }

    private @Nullable Token brackets(Token opener) {
        int start = opener.start();
        Matcher number = NUMBER_IN_BRACKETS.matcher(plain);
        if (number.lookingAt() && number.region(start, plain.length()).lookingAt()) {
            return new Token(Kind.NUMBER, start, number.end());
        }
        boolean afterColour = !tokens.isEmpty() && tokens.get(tokens.size() - 1).is(Kind.COLOUR);
        if (start < enclosedUntil) {
            return null;
        }
        Token whole = bracketed(Kind.BRACKETS, start);
        boolean addsToMoves = !afterColour
                && (afterMove || (amongMoves && tokens.stream().limit(2).allMatch(Token::isNote)));
        if (addsToMoves
                || (whole.is(Kind.BRACKETS)
                        && (!ANY_POINT.matcher(whole.of(plain)).find() || isWordy(whole.of(plain))))) {
            return whole;
        }
        enclosedUntil = whole.end();
        return null;
    }

    /** A semicolon may part moves as well as begin a comment. */
    private @Nullable Token semicolon(int start) {
        boolean comment = start == 0
                ? plain.indexOf(';', 1) < 0 || isWordy(start)
                : afterMove
                        && !semicolonsSeparate
                        && (isWordy(start) || isOnlySemicolon(start))
                        && !MORE_MOVES
                                .matcher(plain)
                                .region(start + 1, plain.length())
                                .lookingAt();
        semicolonsSeparate |= afterMove && !comment;
        return comment ? toEndOfLine(start) : null;
    }

    private boolean isOnlySemicolon(int index) {
        return plain.charAt(index - 1) == ' ' && plain.indexOf(';', index + 1) < 0 && index + 1 < plain.length();
    }

    /** Whether the words after a sign, up to the next such sign, are at least as many as the points. */
    private boolean isWordy(int sign) {
        int next = plain.indexOf(plain.charAt(sign), sign + 1);
        return isWordy(plain.substring(sign + 1, next < 0 ? plain.length() : next));
    }

    static boolean isWordy(String text) {
        long words = wordsIn(text);
        return words > 0 && words >= ANY_POINT.matcher(text).results().count();
    }

    /** Two Chinese characters count as a word. */
    static long wordsIn(String text) {
        return ANY_WORD.matcher(text).results().count();
    }

    private Token bracketed(Kind kind, int start) {
        int end = endOfBracket(plain, start);
        return end < 0 ? new Token(Kind.UNCLOSED, start, plain.length()) : new Token(kind, start, end);
    }

    private Token toEndOfLine(int start) {
        int end = plain.indexOf('\n', start);
        return new Token(Kind.COMMENT, start, end < 0 ? plain.length() : end);
    }

    private static Token as(Kind kind, Token token) {
        return new Token(kind, token.start(), token.end());
    }
}
