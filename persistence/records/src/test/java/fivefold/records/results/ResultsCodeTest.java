package fivefold.records.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.Extras;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Question;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.study.lessons.Pupil;
import fivefold.study.lessons.Roster;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResultsCodeTest {
    private static final Study LESSON = lesson("h8 i9");
    /** As the page's script wrote it. */
    private static final String CODE = "Zoë Li: 5QF0-A1B2-H00E-E000-T78F";

    @ParameterizedTest
    @ValueSource(strings = {"%s", "Hello coach, here it is: %s thank you!", "老师好%s。", "\"%s\"\r\n"})
    void aCodeIsFoundInAMessage(String message) throws RecordException {
        Pupil pupil = ResultsCode.parse(message.formatted(CODE)).results(LESSON, "shapes", Instant.EPOCH);

        assertThat(pupil.name()).isEqualTo("Zoë Li");
        assertThat(pupil.home()).isEqualTo("0A1B");
        assertThat(pupil.results())
                .map(result -> result.lesson() + " " + result.hints() + " " + result.wrong() + " " + result.unaided()
                        + " " + result.solved())
                .containsExactly("shapes 0 [] true true", "shapes 2 [a1, o15] false false");
    }

    @Test
    void pastedCodesFindTheirLessonAndCountOnceHoweverOftenTheyAreRead() {
        Map<String, Study> lessons =
                Map.of("empty", Study.of(Chapter.of(Position.empty(Rule.RENJU, 15))), "shapes", LESSON);

        ResultsFile.Folder found = PastedCodes.read("\n" + CODE + "\nSee you!", lessons, Instant.EPOCH);

        assertThat(found.faults()).singleElement().asString().contains("line 3", "See you!");
        Roster roster = Roster.of(found.pupils(), List.of(LESSON));
        assertThat(roster.entries())
                .isNotEmpty()
                .allMatch(entry -> entry.result().lesson().equals("shapes") && entry.asked() != null);
        assertThat(roster.newAmong(
                        Roster.of(PastedCodes.read(CODE, lessons, Instant.MAX).pupils(), List.of())))
                .isEmpty();
    }

    @Test
    void aCodeMayBeTypedLoosely() throws RecordException {
        String typed = CODE.toLowerCase(Locale.ROOT)
                .replace('0', 'o')
                .replace('1', 'l')
                .replace('-', ' ')
                .replace(':', '：');

        assertThat(ResultsCode.parse(typed).isFor(LESSON)).isTrue();
    }

    @Test
    void everySlipOfOneLetterIsNoticed() {
        List<String> slips = new ArrayList<>();
        for (int at = 0; at < CODE.length(); at++) {
            String before = CODE.substring(0, at);
            char right = CODE.charAt(at);
            if (Character.isLetterOrDigit(right)) {
                slips.add(before + CODE.substring(at + 1));
                for (char wrong : "0123456789ABCDEFGHJKMNPQRSTUVWXYZ".toCharArray()) {
                    slips.add(before + wrong + CODE.substring(at + 1));
                }
                if (at + 1 < CODE.length() && Character.isLetterOrDigit(CODE.charAt(at + 1))) {
                    slips.add(before + CODE.charAt(at + 1) + right + CODE.substring(at + 2));
                }
            }
        }
        slips.removeIf(CODE::equalsIgnoreCase);

        assertThat(slips)
                .hasSizeGreaterThan(700)
                .allSatisfy(slip -> assertThatThrownBy(() -> ResultsCode.parse(slip))
                        .hasMessageContaining("a mistake in this code"));
    }

    @Test
    void otherTextAndAnotherLessonAreNamed() throws RecordException {
        assertThatThrownBy(() -> ResultsCode.parse("Ann: hello")).hasMessageContaining("not a code");
        ResultsCode code = ResultsCode.parse(CODE);
        assertThat(code.isFor(lesson("h8 h9"))).isFalse();
        assertThatThrownBy(() -> code.results(lesson("h8 h9"), "threes", Instant.EPOCH))
                .hasMessageStartingWith("Zoë Li’s code is not for threes");
    }

    /** A question after each of these first moves. */
    private static Study lesson(String stones) {
        Question question = new Question("", Notation.parsePoints("c3"), List.of(), Map.of());
        return new Study(
                Notation.parsePoints(stones).stream()
                        .map(stone -> Chapter.of(Position.empty(Rule.RENJU, 15).play(stone))
                                .withRoot(Node.EMPTY_ROOT.withNotes(Notes.NONE.withQuestion(question))))
                        .toList(),
                Extras.NONE);
    }
}
