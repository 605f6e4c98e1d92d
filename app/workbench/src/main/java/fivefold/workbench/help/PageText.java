package fivefold.workbench.help;

import static java.util.Objects.requireNonNull;

import fivefold.session.help.PageAddress;
import fivefold.session.help.PageReader;
import fivefold.session.help.Paragraph;
import fivefold.session.help.Paragraph.Kind;
import fivefold.session.help.Paragraph.Span;
import fivefold.workbench.paint.ScaledImage;
import fivefold.workbench.ui.Problems;
import fivefold.workbench.ui.Widgets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GlyphMetrics;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;

/** Shows a page as styled text, a paragraph a line. SWT's browser would need WebKit, which many Linux systems lack. */
final class PageText {
    private static final int MARGIN = 20;

    private final StyledText text;
    private final Font titleFont;
    private final Font headingFont;
    /** By their offsets in the text. */
    private final Map<Integer, ScaledImage> pictures = new HashMap<>();

    /** A page with its pictures decoded, which is done off the UI thread. */
    record Content(List<Paragraph> paragraphs, Map<Paragraph, ImageData> pictures) {
        static Content read(PageAddress address) {
            Content content = new Content(PageReader.read(address), new HashMap<>());
            for (Paragraph paragraph : content.paragraphs) {
                if (paragraph.kind() == Kind.PICTURE) {
                    String file = requireNonNull(paragraph.spans().get(0).target())
                            .file()
                            .toString();
                    try {
                        content.pictures.put(paragraph, new ImageData(file));
                    } catch (SWTException unreadable) {
                        Problems.log("The guide is shown without " + file, unreadable);
                    }
                }
            }
            return content;
        }
    }

    PageText(Composite parent, String name, Consumer<PageAddress> follow) {
        text = Widgets.name(new StyledText(parent, SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL), "guide", name);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(text);
        text.setMargins(MARGIN, 0, MARGIN, 0);
        text.setLineSpacing(2);
        titleFont = largerFont(7);
        headingFont = largerFont(3);
        text.addListener(SWT.MouseUp, event -> {
            if (event.button == 1 && text.getSelectionCount() == 0) {
                followAt(text.getOffsetAtPoint(new Point(event.x, event.y)), follow);
            }
        });
        text.addListener(SWT.KeyDown, event -> {
            if (event.character == SWT.CR) {
                followAt(text.getCaretOffset(), follow);
            }
        });
        text.addListener(SWT.Resize, event -> fitPictures());
        text.addListener(SWT.Dispose, event -> {
            dropPictures();
            titleFont.dispose();
            headingFont.dispose();
        });
        text.addPaintObjectListener(event -> {
            GlyphMetrics size = event.style.metrics;
            ((ScaledImage) event.style.data).draw(event.gc, event.x, event.y, size.width, size.ascent);
        });
    }

    StyledText control() {
        return text;
    }

    /** Scrolls to the anchor's heading, or without one to the line. */
    void show(Content content, String anchor, int topLine) {
        List<Paragraph> paragraphs = content.paragraphs();
        text.setText(paragraphs.stream().map(Paragraph::text).collect(Collectors.joining("\n")) + "\n");
        dropPictures();
        List<StyleRange> styles = new ArrayList<>();
        int top = Math.min(topLine, paragraphs.size());
        for (int line = 0; line < paragraphs.size(); line++) {
            Paragraph paragraph = paragraphs.get(line);
            int offset = text.getOffsetAtLine(line);
            ImageData picture = content.pictures().get(paragraph);
            if (picture != null) {
                pictures.put(offset, new ScaledImage(text.getDisplay(), picture));
            }
            for (Span span : paragraph.kind() == Kind.PICTURE ? List.<Span>of() : paragraph.spans()) {
                styles.add(styleOf(span, paragraph.kind(), offset));
                offset += span.text().length();
            }
            arrange(line, paragraph.kind(), line > 0 && paragraphs.get(line - 1).kind() == Kind.CODE);
            top = paragraph.hasAnchor(anchor) ? line : top;
        }
        text.setStyleRanges(styles.toArray(StyleRange[]::new));
        fitPictures();
        text.setCaretOffset(text.getOffsetAtLine(top));
        text.setTopIndex(top);
        text.setFocus();
    }

    private StyleRange styleOf(Span span, Kind kind, int offset) {
        StyleRange style = new StyleRange(offset, span.text().length(), null, null);
        switch (span.style()) {
            case BOLD -> style.fontStyle = SWT.BOLD;
            case ITALIC -> style.fontStyle = SWT.ITALIC;
            case CODE -> style.font = JFaceResources.getTextFont();
            case PLAIN -> {}
        }
        if (kind == Kind.TITLE || kind == Kind.HEADING) {
            style.font = kind == Kind.TITLE ? titleFont : headingFont;
        }
        if (span.target() != null) {
            style.data = span.target();
            style.foreground = Widgets.linkColour(text);
            style.underline = true;
            style.underlineStyle = SWT.UNDERLINE_LINK;
        }
        return style;
    }

    private void arrange(int line, Kind kind, boolean afterCode) {
        int unit = text.getLineHeight();
        text.setLineVerticalIndent(
                line,
                switch (kind) {
                    case TITLE, HEADING -> unit;
                    case TEXT, PICTURE -> unit / 2;
                    case ITEM, ROW -> unit / 3;
                    case CODE -> afterCode ? 0 : unit / 2;
                    case CELL -> 0;
                });
        int indent = kind == Kind.ROW || kind == Kind.CELL ? 13 * unit : 3 * unit / 2;
        if (kind == Kind.ITEM || kind == Kind.ROW || kind == Kind.CELL) {
            // The gap between the last two stops repeats, so a label that is too long is followed by a small gap.
            text.setLineTabStops(line, 1, new int[] {indent, indent + unit});
            text.setLineWrapIndent(line, 1, indent);
        } else if (kind == Kind.CODE) {
            text.setLineIndent(line, 1, indent);
            text.setLineWrapIndent(line, 1, 2 * indent);
        }
    }

    private void fitPictures() {
        int room = Math.max(1, text.getClientArea().width - 2 * MARGIN - 2);
        pictures.forEach((offset, picture) -> {
            Rectangle whole = picture.originalBounds();
            int width = Math.min(whole.width, room);
            StyleRange style = new StyleRange(offset, 1, null, null);
            style.data = picture;
            style.metrics = new GlyphMetrics(whole.height * width / whole.width, 0, width);
            text.setStyleRange(style);
        });
    }

    private void followAt(int offset, Consumer<PageAddress> follow) {
        StyleRange style = offset >= 0 && offset < text.getCharCount() ? text.getStyleRangeAtOffset(offset) : null;
        if (style != null && style.data instanceof PageAddress link) {
            follow.accept(link);
        }
    }

    private Font largerFont(int points) {
        return JFaceResources.getDefaultFontDescriptor()
                .increaseHeight(points)
                .setStyle(SWT.BOLD)
                .createFont(text.getDisplay());
    }

    private void dropPictures() {
        pictures.values().forEach(ScaledImage::dispose);
        pictures.clear();
    }
}
