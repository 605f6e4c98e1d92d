package fivefold.game.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.text.Ids;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Positions that other programs have judged. They are kept beside the checkout, not in it. */
class ReferencePositionsTest {
    @Test
    void everyListOfForbiddenPointsAgrees() throws IOException {
        assertThat(rowsOf("forbidden.tsv")).isNotEmpty().allSatisfy(row -> {
            Position position = Position.empty(Rule.RENJU, 15).play(Notation.parseMoves(row[0]));
            assertThat(position.outcome()).isNull();
            assertThat(position.forbiddenPoints()).isEqualTo(Notation.parsePoints(row[1]));
        });
    }

    @Test
    void everyGameEndsOnItsLastMoveWithItsResult() throws IOException {
        assertThat(rowsOf("games.tsv")).isNotEmpty().allSatisfy(row -> {
            Position position = Position.empty(Ids.find(Rule.class, row[0]), 15);
            for (Move move : Notation.parseMoves(row[1])) {
                assertThat(position.outcome()).isNull();
                position = position.play(move);
            }
            assertThat(position.outcome().result()).isEqualTo(Ids.find(Result.class, row[2]));
        });
    }

    private static List<String[]> rowsOf(String name) throws IOException {
        Path file = Path.of(System.getProperty("fivefold.checkout"), "..", "shared", "positions", name);
        assumeTrue(Files.exists(file), file + " is absent");
        return Files.readAllLines(file).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .toList();
    }
}
