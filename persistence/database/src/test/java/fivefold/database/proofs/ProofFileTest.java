package fivefold.database.proofs;

import static fivefold.study.proof.ProofStorage.Table.PROVER;
import static fivefold.study.proof.ProofStorage.Table.VERIFIER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.database.sqlite.Sqlite;
import fivefold.study.proof.ProofStorage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProofFileTest {
    @TempDir
    private Path folder;

    @Test
    void theLastEntryForAKeyComesBackFromItsOwnTable() {
        Path path = ProofFile.usualFile(folder);
        try (ProofFile file = new ProofFile(path)) {
            assertThat(file.read(PROVER, 1)).isEmpty();
            assertThat(path).doesNotExist();
            file.write(PROVER, Map.of(Long.MIN_VALUE, new byte[] {1}, 2L, new byte[] {2}));
            file.write(PROVER, Map.of(2L, new byte[] {3}));
        }
        try (ProofFile file = new ProofFile(path)) {
            assertThat(file.read(PROVER, Long.MIN_VALUE, 2, 7))
                    .containsOnlyKeys(Long.MIN_VALUE, 2L)
                    .containsEntry(2L, new byte[] {3});
            assertThat(file.read(VERIFIER, 2)).isEmpty();
        }
    }

    @Test
    void anotherOfFivefoldsFilesIsRefusedAndLeftAsItIs() throws Exception {
        Path path = folder.resolve("progress.sqlite");
        try (Connection connection = Sqlite.connect(path)) {
            Sqlite.execute(connection, "CREATE TABLE learners (name TEXT)");
            Sqlite.execute(connection, "PRAGMA application_id = 0x35667072");
            Sqlite.execute(connection, "PRAGMA user_version = 1");
        }
        byte[] before = Files.readAllBytes(path);

        try (ProofFile file = new ProofFile(path)) {
            assertThatThrownBy(() -> file.write(PROVER, Map.of(1L, new byte[1])))
                    .isInstanceOf(ProofStorage.Failure.class)
                    .hasMessageContainingAll("progress.sqlite", "store of proofs");
        }
        assertThat(path).hasBinaryContent(before);
    }
}
