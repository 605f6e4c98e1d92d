package fivefold.session.files;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.session.records.Document;
import fivefold.session.records.TestRecords;
import fivefold.session.settings.Settings;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OpenerTest {

    private final FileSession session = new FileSession(new Settings(Map.of()));

    @Test
    void filesGetTheirTabsInOrderOnceEachAndPastOneThatIsMissing(@TempDir Path folder) throws IOException {
        FileSession.write(folder.resolve("a.json"), "h8");
        FileSession.write(folder.resolve("b.json"), "h8 h9");

        Stream.of("a.json", "missing.json", "b.json", "./a.json")
                .map(folder::resolve)
                .forEach(session.opener::open);
        session.finish();

        assertThat(session.tabs()).containsExactly("a.json", "b.json");
        assertThat(session.openRecords.active().name()).isEqualTo("a.json");
        assertThat(session.shown).singleElement().asString().contains("missing.json");
    }

    @Test
    void aPastedGameIsNamedAfterItsPlayers() {
        session.opener.paste("""
                {"info": {"black": "Ann/Club", "white": "J.Li"}, "moves": "h8"}""");
        session.finish();
        session.opener.paste("""
                {"moves": "h8 h9"}""");
        session.finish();

        assertThat(session.tabs()).containsExactly("Ann Club – J. Li", "Untitled");
    }

    @Test
    void reopeningInAnEncodingKeepsEditsUnlessTheUserGivesThemUp(@TempDir Path folder) throws IOException {
        Path file = FileSession.write(folder.resolve("a.json"), "h8");
        Document game = TestRecords.at(session.open(file), "h8 h9");
        session.answers.addAll(List.of(1, 0));

        session.opener.reopen(file, StandardCharsets.UTF_8);
        session.finish();
        assertThat(TestRecords.moves(game)).isEqualTo("h8 h9");

        session.opener.reopen(file, StandardCharsets.UTF_8);
        session.finish();
        assertThat(TestRecords.moves(game)).isEqualTo("h8");
    }
}
