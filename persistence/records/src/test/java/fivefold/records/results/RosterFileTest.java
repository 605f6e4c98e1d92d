package fivefold.records.results;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.study.lessons.Answered;
import fivefold.study.lessons.ClassResults;
import fivefold.study.lessons.Roster;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RosterFileTest {
    private static final Position ASKED = Position.empty(Rule.RENJU, 15).play(Notation.parseMoves("h8 i9 j10"));

    @TempDir
    private Path home;

    @Test
    void entriesComeBackAsTheyWereAndATornLineSpoilsNoOther() throws Exception {
        RosterFile file = new RosterFile(home);
        Roster.Entry first = entry("美\n\"Mei\"", "2026-03-01", false);
        Roster.Entry second = entry("Ben", "2026-03-01", true);
        file.add(List.of(first));
        Files.writeString(
                home.resolve("roster.jsonl"), "\n{\"version\": 2}\n{\"version\": 1, \"pup", StandardOpenOption.APPEND);
        file.add(List.of(second));

        RosterFile.Contents contents = file.read();

        assertThat(contents.roster().entries())
                .map(Roster.Entry::result)
                .containsExactly(first.result(), second.result());
        assertThat(contents.roster().entries().get(0).pupil()).isEqualTo(first.pupil());
        assertThat(contents.roster().positionsOf(contents.roster().questions()).values())
                .singleElement()
                .satisfies(
                        asked -> assertThat(Notation.stones(asked.position())).isEqualTo(Notation.stones(ASKED)));
        assertThat(contents.faults())
                .hasSize(2)
                .allMatch(fault -> fault.contains("roster.jsonl") && fault.contains("line"));

        file.remove("Ben");
        assertThat(file.read().roster().entries()).hasSize(1);
        assertThat(file.read().faults()).hasSize(2);
    }

    @Test
    void eachDayCountsForItselfWhileAQuestionGoesByTheFirstAttempt() throws Exception {
        RosterFile file = new RosterFile(home);
        Roster handedIn = new Roster(List.of(entry("Ann", "2026-03-01", false), entry("Ann", "2026-03-08", true)));

        assertThat(List.of(file.addNew(handedIn), file.addNew(handedIn))).containsExactly(2, 0);

        Roster roster = file.read().roster();
        assertThat(roster.days(ZoneId.of("UTC")))
                .map(ClassResults.Work::unaided)
                .containsExactly(1, 0);
        assertThat(roster.questions().get(0).failed()).containsExactly("Ann");
    }

    private static Roster.Entry entry(String pupil, String day, boolean right) {
        List<Point> wrong = right ? List.of() : List.of(Point.of(0, 0));
        Answered result = new Answered(
                "Basics", 3, ASKED.key(), "First", 0, wrong, right, true, Instant.parse(day + "T10:00:00Z"));
        return new Roster.Entry(pupil, "seat", result, new Roster.Asked(ASKED, Point.of(6, 6)));
    }
}
