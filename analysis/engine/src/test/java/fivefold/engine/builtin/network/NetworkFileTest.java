package fivefold.engine.builtin.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.engine.builtin.board.Board;
import fivefold.game.Rule;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

@PropertyDefaults(shrinking = ShrinkingMode.OFF)
class NetworkFileTest {
    private static final Rule LAST = Rule.values()[Rule.values().length - 1];

    @Test
    void whatIsWrittenIsReadBack() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        NetworkFile.write(Network::of, file);

        Network read = read(file.toByteArray(), Rule.RENJU);

        assertThat(file.size()).isLessThan(10_000_000);
        assertThat(Arrays.mismatch(read.rows, Network.of(Rule.RENJU).rows)).isNegative();
        assertThat(read.head(Board.WHITE).parts())
                .containsExactlyElementsOf(
                        Network.of(Rule.RENJU).head(Board.WHITE).parts());
    }

    @Property(tries = 15, seed = "1")
    void aChangedOrShortenedFileIsRefused(@ForAll @IntRange(min = 1, max = 100_000) int fromEnd) throws IOException {
        byte[] file = shipped();
        byte[] shortened = Arrays.copyOf(file, file.length - fromEnd);
        file[file.length - fromEnd] ^= 0x55;

        assertThatThrownBy(() -> read(file, LAST)).isInstanceOf(IOException.class);
        assertThatThrownBy(() -> read(shortened, LAST)).isInstanceOf(IOException.class);
    }

    @Test
    void anotherVersionIsRefused() throws IOException {
        byte[] file = shipped();
        file[7]++;

        assertThatThrownBy(() -> read(file, Rule.FREESTYLE)).hasMessageContaining("version 3");
    }

    private static Network read(byte[] file, Rule rule) throws IOException {
        return NetworkFile.read(new ByteArrayInputStream(file), rule);
    }

    private static byte[] shipped() throws IOException {
        try (InputStream in = NetworkFile.class.getResourceAsStream("fivefold.network")) {
            return in.readAllBytes();
        }
    }
}
