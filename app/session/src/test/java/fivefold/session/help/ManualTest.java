package fivefold.session.help;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.junit.jupiter.api.Test;

/** The pages of the checkout, as a reader follows them. */
class ManualTest {
    private static final Path CHECKOUT = Path.of(System.getProperty("fivefold.checkout"));

    @Test
    void everyLinkLeadsToAFileAndEveryAnchorToAHeading() throws IOException {
        assertThat(pages())
                .allSatisfy(page -> assertThat(linksOn(page))
                        .as("links on %s that lead nowhere", page)
                        .filteredOn(link -> !exists(link))
                        .isEmpty());
    }

    @Test
    void everyPageAndPictureIsLinkedFromAnotherPage() throws IOException {
        List<Path> linked = pages().stream()
                .flatMap(page -> linksOn(page).map(PageAddress::file).filter(file -> !file.equals(page)))
                .toList();

        assertThat(filesInDocs()).isNotEmpty().isSubsetOf(linked);
    }

    @Test
    void noPageHoldsWhatTheWindowWouldLeaveOut() throws IOException {
        assertThat(pages())
                .allSatisfy(page -> assertThat(nodesOn(page))
                        .as("HTML and indented code on %s", page)
                        .noneMatch(node -> node instanceof HtmlInline
                                || node instanceof HtmlBlock
                                || node instanceof IndentedCodeBlock));
    }

    private static boolean exists(PageAddress link) {
        return Files.exists(link.file())
                && (link.anchor().isEmpty()
                        || PageReader.read(link).stream().anyMatch(heading -> heading.hasAnchor(link.anchor())));
    }

    private static List<Path> pages() throws IOException {
        return Stream.concat(
                        Stream.of("README.md", "CHANGELOG.md", "THIRD-PARTY.md", "samples/README.md")
                                .map(CHECKOUT::resolve),
                        filesInDocs().stream().filter(file -> file.toString().endsWith(".md")))
                .toList();
    }

    private static List<Path> filesInDocs() throws IOException {
        try (Stream<Path> files = Files.walk(CHECKOUT.resolve("docs"))) {
            return files.filter(Files::isRegularFile).toList();
        }
    }

    private static Stream<PageAddress> linksOn(Path page) {
        return nodesOn(page)
                .flatMap(node -> node instanceof Link link
                        ? Stream.of(link.getDestination())
                        : node instanceof Image image ? Stream.of(image.getDestination()) : Stream.empty())
                .filter(destination -> !destination.startsWith("https://"))
                .map(new PageAddress(page, "")::resolve);
    }

    private static Stream<Node> nodesOn(Path page) {
        try {
            return within(PageReader.MARKDOWN.parse(Files.readString(page)));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static Stream<Node> within(Node node) {
        return Stream.concat(Stream.of(node), PageReader.children(node).flatMap(ManualTest::within));
    }
}
