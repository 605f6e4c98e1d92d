package fivefold.database.atlas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.database.sqlite.Sqlite;
import fivefold.game.Move;
import fivefold.game.notation.Notation;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.study.atlas.AtlasEntry;
import fivefold.study.atlas.AtlasVerdict;
import fivefold.study.proof.ProofStorage;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AtlasFileTest {
    private static final AtlasEntry INNER =
            new AtlasEntry(new AtlasVerdict(5120, 70_000), Notation.parsePoints("o15 a1 h8"), true, 2);
    private static final AtlasEntry LEAF = new AtlasEntry(new AtlasVerdict(0, 0), List.of(), false, 0);
    private static final Node PROOF = Node.EMPTY_ROOT.withChildren(List.of(
            Node.of(Move.PASS, Notes.NONE, Node.chain(Notation.parseMoves("o15 a1"))),
            Node.chain(Notation.parseMoves("h8")).get(0)));

    @TempDir
    private Path folder;

    @Test
    void aCopyHoldsAllThatWasWrittenAndNotDropped() throws Exception {
        try (AtlasFile first = written();
                AtlasFile copy = new AtlasFile(folder.resolve("copy"))) {
            first.write(Map.of(7L, LEAF), Map.of(7L, PROOF), Set.of());
            first.write(Map.of(), Map.of(), Set.of(7L));
            assertThat(copy.isEmpty()).isTrue();
            assertThat(folder.resolve("copy")).doesNotExist();

            copy.copy(first);

            assertThat(copy.readAll()).isEqualTo(Map.of(Long.MIN_VALUE, INNER, 2L, LEAF));
            assertThat(copy.read(2, 7)).isEqualTo(Map.of(2L, LEAF));
            assertThat(copy.proofOf(2)).isEqualTo(PROOF);
            assertThat(copy.proofOf(7)).isNull();
        }
    }

    @Test
    void versionOneKeepsItsValuesAndProofsButItsSearchesCountAsShort() throws Exception {
        AtlasEntry proven = new AtlasEntry(new AtlasVerdict(10_000, 4), List.of(), true, 0);
        try (AtlasFile file = written()) {
            file.write(Map.of(2L, proven), Map.of(), Set.of());
        }
        try (Connection connection = Sqlite.connect(folder.resolve("atlas.sqlite"))) {
            Sqlite.execute(connection, "PRAGMA user_version = 1");
        }

        try (AtlasFile old = new AtlasFile(folder.resolve("atlas.sqlite"))) {
            AtlasEntry estimate = new AtlasEntry(new AtlasVerdict(5120, 1), INNER.moves(), true, 2);
            assertThat(old.readAll()).isEqualTo(Map.of(Long.MIN_VALUE, estimate, 2L, proven));
            assertThat(old.proofOf(2)).isEqualTo(PROOF);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UPDATE proofs SET tree = x'E105'", "UPDATE positions SET moves = x'FF'"})
    void damageIsExplained(String damage) throws Exception {
        written().close();
        try (Connection connection = Sqlite.connect(folder.resolve("atlas.sqlite"))) {
            Sqlite.execute(connection, damage);
        }

        try (AtlasFile damaged = new AtlasFile(folder.resolve("atlas.sqlite"));
                AtlasFile copy = new AtlasFile(folder.resolve("copy"))) {
            assertThatThrownBy(() -> copy.copy(damaged))
                    .isInstanceOf(ProofStorage.Failure.class)
                    .hasMessageContainingAll("atlas.sqlite", "damaged");
        }
    }

    private AtlasFile written() {
        AtlasFile file = new AtlasFile(folder.resolve("atlas.sqlite"));
        file.write(Map.of(Long.MIN_VALUE, INNER, 2L, LEAF), Map.of(2L, PROOF), Set.of());
        return file;
    }
}
