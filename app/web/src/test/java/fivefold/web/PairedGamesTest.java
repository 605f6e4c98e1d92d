package fivefold.web;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.play.Terms;
import fivefold.lan.classroom.ClassGame;
import fivefold.lan.classroom.ClassOverview;
import fivefold.lan.wire.Message;
import fivefold.study.review.ReviewedGame;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PairedGamesTest extends InClass {
    @Test
    void aGameOutlastsAKillAndIsSavedAndReviewed() throws Exception {
        List<Phone> pupils = List.of(pupil("Ann"), pupil("Ben"));
        coach.pair(List.of("Ann", "Ben"), Position.empty(Rule.FREESTYLE, 15), Notation.parseMoves("h8 a1 i8 a3"));
        pupils.forEach(pupil -> pupil.untilSays("You play"));
        int first = pupils.get(0).page().text("heading").contains("Black") ? 0 : 1;
        Phone black = pupils.get(first);
        Phone white = pupils.get(1 - first);
        assertThat(white.play("b2").text("error")).isNotEmpty();
        black.play("j8");
        askFirstQuestion();

        killAndResume();

        assertThat(white.untilSays("It is your move").part("board").text("stones"))
                .contains("j8");
        white.play("a5");
        black.untilSays("It is your move");
        black.play("k8");
        white.untilSays("It is your move");
        white.choose("resign");
        coach.carryOn();
        ClassGame game = overview(
                        any -> !any.games().isEmpty() && any.games().get(0).review() != null)
                .games()
                .get(0);
        assertThat(game.outcome()).contains("Black wins by resignation");
        assertThat(game.reviewWords()).contains("Accuracy");
        try (Stream<Path> files = Files.list(home.resolve("class-games"))) {
            assertThat(files)
                    .singleElement()
                    .satisfies(file -> assertThat(study(Files.readString(file))).isEqualTo(game.record()));
        }
        assertThat(ReviewedGame.of(game.record().chapter(0)).isComplete()).isTrue();
        white.untilSays("could have played better");
        assertThat(white.choose("retry").text("view")).isEqualTo("work");

        killAndResume();

        assertThat(white.page().text("view"))
                .as("the search for better moves goes on")
                .isEqualTo("work");

        String stones = white.page().part("board").text("stones");
        white.speak("zh");
        Message translated = white.until(page -> page.text("task").matches("(?s).*\\p{IsHan}.*"));
        assertThat(translated.text("view")).isEqualTo("work");
        assertThat(translated.part("board").text("stones")).isEqualTo(stones);
    }

    @Test
    void theOddPupilSitsOutAndAPartnersRemovalStopsTheGame() throws Exception {
        Map<String, Phone> pupils = Stream.of("Ann", "Ben", "Cy").collect(Collectors.toMap(name -> name, this::pupil));
        coach.pair(List.copyOf(pupils.keySet()), Position.empty(Rule.RENJU, 15), List.of());
        ClassOverview paired = overview(any -> !any.games().isEmpty());
        assertThat(paired.free()).hasSize(1);
        coach.stopGames();
        coach.pair(List.copyOf(pupils.keySet()), Position.empty(Rule.RENJU, 15), List.of());
        Terms terms =
                overview(any -> any.games().size() == 2).games().get(1).game().terms();
        assertThat(terms.seatOf(paired.free().get(0)))
                .as("nobody sits out twice running")
                .isNotNull();

        coach.putOut(terms.first().name());

        assertThat(pupils.get(terms.second().name()).untilSays("stopped").parts("choices"))
                .hasSize(1);
    }
}
