package fivefold.session.help;

import fivefold.game.text.Messages;
import fivefold.session.help.Paragraph.Kind;
import fivefold.session.help.Paragraph.Span;
import fivefold.session.help.Paragraph.Style;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.jspecify.annotations.Nullable;

/** Reads a page of the manual. Only links to its other pages stay links, so nothing is ever fetched or started. */
public final class PageReader {
    private static final Messages TEXT = Messages.of(PageReader.class);
    static final Parser MARKDOWN =
            Parser.builder().extensions(List.of(TablesExtension.create())).build();

    private final PageAddress page;
    private final List<Paragraph> paragraphs = new ArrayList<>();

    private PageReader(PageAddress page) {
        this.page = page;
    }

    /** A page that cannot be read is replaced by one that says so. */
    public static List<Paragraph> read(PageAddress page) {
        PageReader reader = new PageReader(page);
        try {
            reader.addBlock(MARKDOWN.parse(Files.readString(page.file())));
        } catch (IOException unreadable) {
            reader.add(Kind.TEXT, TEXT.get("unreadable", page.file()), Style.PLAIN);
        }
        return List.copyOf(reader.paragraphs);
    }

    private void addBlock(Node block) {
        if (block instanceof Heading heading) {
            add(heading.getLevel() == 1 ? Kind.TITLE : Kind.HEADING, "", spans(block, Style.PLAIN, null));
        } else if (block instanceof FencedCodeBlock code) {
            code.getLiteral().lines().forEach(line -> add(Kind.CODE, line, Style.CODE));
        } else if (block instanceof TableBlock) {
            List<Node> names = children(block.getFirstChild().getFirstChild()).toList();
            if (names.size() == 2) {
                add(Kind.ROW, plain(names.get(0)) + "\t" + plain(names.get(1)), Style.ITALIC);
            }
            children(block).skip(1).flatMap(PageReader::children).forEach(row -> addRow(names, row));
        } else if (block instanceof org.commonmark.node.Paragraph) {
            addParagraph(block);
        } else {
            children(block).forEach(this::addBlock);
        }
    }

    private void addParagraph(Node block) {
        if (block.getFirstChild() instanceof Image image) {
            add(Kind.PICTURE, "", Stream.of(new Span("\uFFFC", Style.PLAIN, page.resolve(image.getDestination()))));
            add(Kind.TEXT, "", spans(image, Style.ITALIC, null));
        } else if (block.getParent() instanceof ListItem item) {
            String label = item.getParent() instanceof OrderedList list
                    ? (children(list).toList().indexOf(item) + 1) + "."
                    : "•";
            add(Kind.ITEM, (block.getPrevious() == null ? label : "") + "\t", spans(block, Style.PLAIN, null));
        } else {
            add(Kind.TEXT, "", spans(block, Style.PLAIN, null));
        }
    }

    /** Text wraps in only one column, so the cells of a wider table are listed under their columns' names. */
    private void addRow(List<Node> names, Node row) {
        List<Node> cells = children(row).toList();
        Kind kind = Kind.ROW;
        for (int column = 1; column < cells.size(); column++) {
            if (kind == Kind.ROW || cells.get(column).getFirstChild() != null) {
                String name = plain(names.get(column));
                Span label =
                        new Span(cells.size() == 2 || name.isEmpty() ? "\t" : "\t" + name + ": ", Style.ITALIC, null);
                Stream<Span> first = kind == Kind.ROW ? spans(cells.get(0), Style.BOLD, null) : Stream.empty();
                add(
                        kind,
                        "",
                        Stream.of(first, Stream.of(label), spans(cells.get(column), Style.PLAIN, null))
                                .flatMap(part -> part));
                kind = Kind.CELL;
            }
        }
    }

    private void add(Kind kind, String text, Style style) {
        add(kind, "", Stream.of(new Span(text, style, null)));
    }

    private void add(Kind kind, String beginning, Stream<Span> rest) {
        Stream<Span> spans = Stream.concat(Stream.of(new Span(beginning, Style.PLAIN, null)), rest);
        paragraphs.add(
                new Paragraph(kind, spans.filter(span -> !span.text().isEmpty()).toList()));
    }

    private String plain(Node node) {
        return spans(node, Style.PLAIN, null).map(Span::text).collect(Collectors.joining());
    }

    private Stream<Span> spans(Node node, Style style, @Nullable PageAddress target) {
        if (node instanceof Text text) {
            return Stream.of(new Span(text.getLiteral(), style, target));
        } else if (node instanceof Code code) {
            return Stream.of(new Span(code.getLiteral(), Style.CODE, target));
        } else if (node instanceof SoftLineBreak) {
            return Stream.of(new Span(" ", style, target));
        }
        Style inner = node instanceof Emphasis ? Style.ITALIC : node instanceof StrongEmphasis ? Style.BOLD : style;
        PageAddress leadsTo = node instanceof Link link && link.getDestination().matches("([^:#]+\\.md)?(#.*)?")
                ? page.resolve(link.getDestination())
                : target;
        return children(node).flatMap(child -> spans(child, inner, leadsTo));
    }

    static Stream<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), child -> child != null, Node::getNext);
    }
}
