package fivefold.formats.games;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.formats.Fuzzing;
import fivefold.formats.ReadResult;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.OpeningPlay;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import fivefold.study.text.PositionText;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Text as a format's input, and games as text. */
public final class Typed {
    private Typed() {}

    /** Reads text that the format must recognise as at least possibly its own. */
    public static ReadResult read(RecordFormat format, String text) throws IOException, RecordException {
        byte[] bytes = text.getBytes(UTF_8);
        assertThat(format.recognize(Arrays.copyOf(bytes, Math.min(bytes.length, 4096))))
                .as(text)
                .isGreaterThanOrEqualTo(RecordFormat.Match.POSSIBLE);
        return ReadResult.from(format, bytes);
    }

    /** The same for text that must give no warning and no damage. */
    public static ReadResult readClean(RecordFormat format, String text) throws IOException, RecordException {
        ReadResult result = read(format, text);
        assertThat(result.damage).as(text).isEmpty();
        assertThat(result.warnings).as(text).isEmpty();
        return result;
    }

    /** In the tests' tables, a tilde stands for the end of a line. */
    public static String lines(String text) {
        return text.replace('~', '\n');
    }

    /** Reads a table's text, which must be damaged in one place, and returns what is said of that. */
    public static String damage(RecordFormat format, String text) throws IOException, RecordException {
        List<String> damage = read(format, lines(text)).damage;
        assertThat(damage).hasSize(1);
        return damage.get(0);
    }

    /** Reads a table's text, which must give this summary, no damage, and one warning with these words. */
    public static void assertWarns(RecordFormat format, String text, String summary, String words)
            throws IOException, RecordException {
        ReadResult result = read(format, lines(text));
        assertThat(summary(result)).isEqualTo(summary);
        assertThat(result.damage).isEmpty();
        assertThat(result.warnings).singleElement().asString().contains(words);
    }

    /** The main lines, such as {@code h8i9 h8j9}. */
    public static String games(ReadResult result) {
        return result.studies.stream()
                .map(study -> Notation.compact(study.chapter(0).mainLine()))
                .collect(Collectors.joining(" "));
    }

    /** All that was read, such as {@code «Title» h8 i9!{comment} (g7) j10 swaps [3] BLACK}; games are parted by a plus. */
    public static String summary(ReadResult result) {
        return result.study().chapters().stream().map(Typed::summary).collect(Collectors.joining(" + "));
    }

    private static String summary(Chapter game) {
        OpeningPlay opening = game.info().opening();
        return Stream.of(
                        game.title().isEmpty() ? "" : "«" + game.title() + "»",
                        game.ruleAssumed() ? "" : game.start().rule().name(),
                        game.start().stoneCount() == 0 ? "" : Notation.stones(game.start()),
                        (notesOf(game.root()) + movesAfter(game.root())).strip(),
                        opening.swaps().isEmpty() ? "" : "swaps " + opening.swaps(),
                        opening.twoAdded() ? "two added" : "",
                        String.join(", ", game.info().tags().values()),
                        Objects.toString(game.info().result(), ""))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" "));
    }

    private static String movesAfter(Node parent) {
        if (parent.childCount() == 0) {
            return "";
        }
        Node main = parent.child(0);
        String variations = parent.children().stream()
                .skip(1)
                .map(other -> " (" + other.move() + notesOf(other) + movesAfter(other) + ")")
                .collect(Collectors.joining());
        return " " + main.move() + notesOf(main) + variations + movesAfter(main);
    }

    private static String notesOf(Node node) {
        Notes notes = node.notes();
        return (notes.glyph() == null ? "" : notes.glyph().symbol())
                + (notes.comment().isEmpty() ? "" : "{" + notes.comment().replace('\n', '~') + "}");
    }

    public static String written(RecordFormat format, Study study) throws IOException, RecordException {
        return new String(ReadResult.written(format, study), UTF_8);
    }

    public static Chapter chapter(String position, int size) {
        return PositionText.parse(position, Rule.STANDARD, size).withRuleAssumed(true);
    }

    public static void fuzz(RecordFormat format, String... samples) {
        Fuzzing.run(format, Stream.of(samples).map(text -> text.getBytes(UTF_8)).toList());
    }
}
