package fivefold.study.mentions;

import fivefold.game.Point;
import fivefold.game.Symmetry;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the points that a text names. A word counts if it is made of nothing but points of the board, as {@code h8} and
 * {@code H8I9} are. Web addresses, text in backquotes, and an opening's number in brackets, as in "Kagetsu (D4)", are passed over.
 */
public final class Mentions {
    private static final Pattern WORD =
            Pattern.compile("\\([DI]\\d{1,2}\\)|`[^`\\n]*+`|://\\S*+|(\\w++)(?!\\.\\d)|\\w++");
    private static final Pattern POINT = Pattern.compile("\\G([a-vA-V])([1-9]\\d?)(?!\\d)");

    /** What may stand between two moves of a line. A comma or a dash, as in "the three g7–i9", ends it. */
    private static final Pattern LINK = Pattern.compile("[ \u00A0]*+(?:(?:→|->|\\d{1,3}\\.)[ \u00A0]*+)?");

    private static final Pattern NUMBER = Pattern.compile("(?<!\\w)(\\d{1,3})\\. ?$");
    private static final int LONGEST_NUMBER = 5;

    /** A point, and the characters that name it. */
    public record Mention(Point point, int start, int end) {}

    /**
     * Points that follow one another as the moves of a line do.
     *
     * @param number the move number written before the first, or 0
     */
    public record Run(List<Mention> mentions, int number) {
        public List<Point> points() {
            return mentions.stream().map(Mention::point).toList();
        }
    }

    private Mentions() {}

    public static List<Run> runsIn(String text, int size) {
        List<Mention> all = in(text, size);
        List<Run> runs = new ArrayList<>();
        Matcher link = LINK.matcher(text);
        int first = 0;
        for (int next = 1; next <= all.size(); next++) {
            if (next == all.size()
                    || !link.region(all.get(next - 1).end(), all.get(next).start())
                            .matches()) {
                runs.add(new Run(
                        all.subList(first, next),
                        numberBefore(text, all.get(first).start())));
                first = next;
            }
        }
        return runs;
    }

    /** The text with each point replaced by its image, in the same case. The inverse symmetry gives the text back. */
    public static String transformed(String text, Symmetry symmetry, int size) {
        if (text.isEmpty() || symmetry == Symmetry.IDENTITY) {
            return text;
        }
        StringBuilder turned = new StringBuilder();
        int copied = 0;
        for (Mention mention : in(text, size)) {
            String name = symmetry.apply(mention.point(), size).toString();
            boolean capital = Character.isUpperCase(text.charAt(mention.start()));
            turned.append(text, copied, mention.start()).append(capital ? name.toUpperCase(Locale.ROOT) : name);
            copied = mention.end();
        }
        return turned.append(text, copied, text.length()).toString();
    }

    private static List<Mention> in(String text, int size) {
        List<Mention> found = new ArrayList<>();
        for (Matcher word = WORD.matcher(text); word.find(); ) {
            if (word.start(1) >= 0) {
                found.addAll(inWord(text, word.start(), word.end(), size));
            }
        }
        return found;
    }

    private static List<Mention> inWord(String text, int start, int end, int size) {
        List<Mention> found = new ArrayList<>();
        int read = start;
        for (Matcher name = POINT.matcher(text).region(start, end); name.find(); read = name.end()) {
            int column = Character.toLowerCase(text.charAt(name.start())) - 'a';
            int row = Integer.parseInt(name.group(2)) - 1;
            if (column >= size || row >= size) {
                return List.of();
            }
            found.add(new Mention(Point.of(column, row), name.start(), name.end()));
        }
        return read == end ? found : List.of();
    }

    private static int numberBefore(String text, int start) {
        Matcher number = NUMBER.matcher(text)
                .region(Math.max(0, start - LONGEST_NUMBER), start)
                .useTransparentBounds(true);
        return number.find() ? Integer.parseInt(number.group(1)) : 0;
    }
}
