package fivefold.formats.games;

import fivefold.game.GameException;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.text.Messages;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What people and programs mean by the free text that names a rule, a result or a board. */
public final class Wording {
    /** Matches a result that names the side which lost. */
    public static final String LOSER = Sides.NAME
            + " ?(?:resign(?:s|ed)|los(?:es|t)(?: on time| by [a-z -]++)?|(?:中[盘盤]|超[时時]|禁手)?[负負]け?|认输|認輸|投了)";

    private static final Pattern RENJU_OPENING = Pattern.compile(
            "(?<![a-z])(?:soosyrv|taraguchi|yamaguchi|tarannikov|sakata|jonsson|rif)(?:-\\d+|(?![a-z]))");
    private static final Pattern SWAP_OPENING = Pattern.compile("\\bswap ?2?\\b");
    private static final Pattern RENJU = Pattern.compile("renju|[连連]珠|рэндзю|рендзю|렌주|有禁|(?<!无|無)禁手");
    private static final Pattern FREESTYLE = Pattern.compile("free[ -]?style|[无無]禁");
    private static final Pattern CARO = Pattern.compile("\\bcaro\\b");
    private static final Pattern STANDARD = Pattern.compile("standard|exact|标准|標準");
    private static final Pattern DRAW =
            Pattern.compile("(?:[bw]\\+ ?)?(?:draw|jigo)|[0d=和]|和[棋局]|平[局手]|(1/2|½|0[.,]5) ?[-:] ?\\1");
    private static final Pattern BLACK_WON =
            Pattern.compile("b(?:lack)?(?: ?\\+| wins| won|$)|1 ?[-:] ?0$|[黑黒][方棋]?(?:中[盘盤]|.)?[胜勝]|先手[胜勝]");
    private static final Pattern WHITE_WON =
            Pattern.compile("w(?:hite)?(?: ?\\+| wins| won|$)|0 ?[-:] ?1$|白[方棋]?(?:中[盘盤]|.)?[胜勝]|[后後]手[胜勝]");

    private static final Pattern LOSS = Pattern.compile(LOSER);
    private static final Pattern REASON = Pattern.compile("(?<=\\S) ?\\([^()]*+\\)$");
    private static final Pattern SIZE = Pattern.compile("(\\d{1,4})(?: ?[x×*] ?\\1| ?路)?");

    private Wording() {}

    /** The numbers are those of the Gomocup protocol. */
    public static @Nullable Rule ruleOf(String text) {
        String word = TextLine.of(text).plain();
        return switch (word) {
            case "0" -> Rule.FREESTYLE;
            case "1" -> Rule.STANDARD;
            case "4" -> Rule.RENJU;
            case "8", "9" -> Rule.CARO;
            default -> {
                Rule named = ruleInTitle(word);
                yield named == null && STANDARD.matcher(word).find() ? Rule.STANDARD : named;
            }
        };
    }

    /** As {@link #ruleOf}, but for words that a title could use in another sense. */
    public static @Nullable Rule ruleInTitle(String text) {
        String word = TextLine.of(text).plain();
        if (FREESTYLE.matcher(word).find()) {
            return Rule.FREESTYLE;
        }
        if (RENJU.matcher(word).find() || RENJU_OPENING.matcher(word).find()) {
            return Rule.RENJU;
        }
        return CARO.matcher(word).find() ? Rule.CARO : null;
    }

    /** Such as "soosyrv-8", or "". */
    public static String openingOf(String text) {
        String word = TextLine.of(text).plain();
        return Stream.of(RENJU_OPENING, SWAP_OPENING)
                .flatMap(opening -> opening.matcher(word).results())
                .map(found -> found.group().replace(" ", ""))
                .findFirst()
                .orElse("");
    }

    /** As {@link #resultOf}, but for text that people type, where a lone number or letter could mean anything. */
    public static @Nullable Result resultInWords(String text) {
        String word = TextLine.of(text).plain().replaceFirst("[.!。]$", "").replaceAll("[获獲]", "");
        word = REASON.matcher(word).replaceFirst("");
        if (ResultText.isScore(word.replace(" ", ""))) {
            return ResultText.resultOf(word.replace(" ", ""));
        }
        Side winner = Sides.named(word);
        return winner != null ? Result.wonBy(winner) : word.matches("[0d]?") ? null : resultOf(word);
    }

    /** Null unless the text is the name of one of the two players, or says that they won. */
    public static @Nullable Result resultByName(String text, String black, String white) {
        String name = text.replaceFirst("(?i) (?:wins|won)$|[获獲]?[胜勝]$", "");
        return name.isEmpty() || name.equalsIgnoreCase(black) == name.equalsIgnoreCase(white)
                ? null
                : Result.wonBy(name.equalsIgnoreCase(black) ? Side.BLACK : Side.WHITE);
    }

    /** The side of a board, such as 15 or 15x15. A {@link GameException} says why it is none. */
    public static int sizeOf(String text) {
        Matcher size = SIZE.matcher(TextLine.of(text).plain());
        int side = size.matches() ? Integer.parseInt(size.group(1)) : 0;
        if (side < Position.MIN_SIZE || side > Position.MAX_SIZE) {
            throw new GameException(GameDrafts.TEXT.get(
                    "size.unreadable", Messages.excerpt(text), Position.MIN_SIZE, Position.MAX_SIZE));
        }
        return side;
    }

    public static @Nullable Result resultOf(String text) {
        String word = TextLine.of(text).plain();
        if (DRAW.matcher(word).matches()) {
            return Result.DRAW;
        }
        if (LOSS.matcher(word).matches()) {
            return Result.wonBy(Sides.in(word).opponent());
        }
        if (BLACK_WON.matcher(word).lookingAt()) {
            return Result.BLACK;
        }
        return WHITE_WON.matcher(word).lookingAt() ? Result.WHITE : null;
    }
}
