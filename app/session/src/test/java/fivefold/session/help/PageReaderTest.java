package fivefold.session.help;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.session.help.Paragraph.Span;
import fivefold.session.help.Paragraph.Style;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PageReaderTest {
    @TempDir
    Path folder;

    @Test
    void eachBlockBecomesParagraphsWithoutLineBreaks() throws IOException {
        List<Paragraph> page = read("""
                # Playing
                A game
                goes on.
                1. First
                2. Second

                ![A board](pictures/board.png)
                ```sh
                fivefold play

                fivefold host
                ```
                | Key | Does |
                |---|---|
                | F1 | lists keys |

                | Format | Read | Written | Notes |
                |---|---|---|---|
                | SGF | yes | | many games |
                """);

        assertThat(page)
                .map(paragraph -> paragraph.kind() + " " + paragraph.text())
                .containsExactly(
                        "TITLE Playing",
                        "TEXT A game goes on.",
                        "ITEM 1.\tFirst",
                        "ITEM 2.\tSecond",
                        "PICTURE \uFFFC",
                        "TEXT A board",
                        "CODE fivefold play",
                        "CODE ",
                        "CODE fivefold host",
                        "ROW Key\tDoes",
                        "ROW F1\tlists keys",
                        "ROW SGF\tRead: yes",
                        "CELL \tNotes: many games");
        assertThat(page.get(4).spans()).map(Span::target).containsExactly(address("pictures/board.png", ""));
    }

    @Test
    void onlyLinksToPagesOfTheManualStayLinks() throws IOException {
        List<Paragraph> page =
                read("[`a`](old/../files.md#the-rule)[*b*](#keys)[c](https://example.org/x.md)[**d**](x.json)");

        assertThat(page.get(0).spans())
                .containsExactly(
                        new Span("a", Style.CODE, address("files.md", "the-rule")),
                        new Span("b", Style.ITALIC, address("page.md", "keys")),
                        new Span("c", Style.PLAIN, null),
                        new Span("d", Style.BOLD, null));
    }

    @Test
    void anAnchorNamesAHeadingWithoutItsPunctuation() throws IOException {
        assertThat(read("## The coach's `board`, again\n\nThe coach's board, again"))
                .map(paragraph -> paragraph.hasAnchor("the-coachs-board-again"))
                .containsExactly(true, false);
    }

    @Test
    void aMissingPageIsNamed() {
        assertThat(PageReader.read(address("gone.md", "")))
                .map(Paragraph::text)
                .singleElement()
                .asString()
                .contains(folder.resolve("gone.md").toString(), "cannot be read");
    }

    private List<Paragraph> read(String markdown) throws IOException {
        return PageReader.read(new PageAddress(Files.writeString(folder.resolve("page.md"), markdown), ""));
    }

    private PageAddress address(String file, String anchor) {
        return new PageAddress(folder.resolve(file), anchor);
    }
}
