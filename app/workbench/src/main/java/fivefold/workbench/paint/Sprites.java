package fivefold.workbench.paint;

import fivefold.game.Side;
import fivefold.game.overlay.Ink;
import fivefold.session.looks.Look;
import fivefold.session.looks.Photo;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.Pattern;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.Resource;
import org.eclipse.swt.graphics.Transform;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;

/** The images and fonts that one control paints with. They are made when first needed, and disposed of with it. */
public final class Sprites {
    private static final double POINTS_PER_PIXEL = "cocoa".equals(SWT.getPlatform()) ? 1 : 0.75;

    /** The side of a bullet's image, which leaves a gap before the text. */
    private static final int BULLET = 18;

    private static final int MOST_EXTENTS = 2000;

    private final Control owner;
    private final Map<Record, Resource> made = new HashMap<>();
    private final Map<TextKey, Point> extents = new HashMap<>();

    private Look look = Look.USUAL;

    private record PatternKey(Image image) {}

    private record TextKey(Font font, String text) {}

    private record StoneKey(Side side, double radius, boolean shadow, double opacity) {}

    private record WoodKey(int width, int height) {}

    private record FontKey(int points, boolean bold) {}

    public Sprites(Control owner) {
        this.owner = owner;
        owner.addListener(SWT.Dispose, event -> clear());
    }

    /** A square image with an odd side, so that the stone is centred on a pixel. */
    public Image stone(Side side, double radius, boolean shadow, double opacity) {
        int extent = 2 * (int) Math.ceil(radius * (shadow ? 1.22 : 1)) + 1;
        return image(
                new StoneKey(side, radius, shadow, opacity),
                zoom -> stonePixels(side, extent * zoom / 100, radius * zoom / 100, shadow, opacity));
    }

    private ImageData stonePixels(Side side, int extent, double radius, boolean shadow, double opacity) {
        Photo photo = look.stone(side);
        if (photo != null) {
            return Textures.photoStone(photo, extent, radius, opacity);
        }
        return look.style().hasFlatStones()
                ? Textures.flatStone(side, extent, radius, opacity)
                : Textures.stone(side, extent, radius, shadow, opacity);
    }

    Look look() {
        return look;
    }

    void use(Look other) {
        if (!other.equals(look)) {
            look = other;
            clear();
        }
    }

    /** A stone the size of a letter, for lists and labels. */
    public Image bullet(Side side) {
        return image(
                new StoneKey(side, 0, false, 1),
                zoom -> Textures.stone(side, BULLET * zoom / 100, 0.06 * zoom, false, 1));
    }

    /** A dot of colour, the size of a bullet. Near colours share one, which keeps their number small. */
    public Image swatch(Ink ink) {
        Ink rounded = Ink.of((ink.rgb() & 0xF0F0F0) | 0x080808);
        return image(rounded, zoom -> Textures.dot(rounded, BULLET * zoom / 100, 0.06 * zoom));
    }

    Image wood(int width, int height) {
        return image(
                new WoodKey(width, height), zoom -> Textures.surface(width * zoom / 100, height * zoom / 100, look));
    }

    /** An opaque picture that is painted once. Under X it then stays on the server, and a frame sends no pixels. */
    Image picture(Record key, int width, int height, Consumer<GC> painting) {
        // Not computeIfAbsent, since painting adds to the map.
        if (made.get(key) instanceof Image known) {
            return known;
        }
        Image image = new Image(owner.getDisplay(), width, height);
        made.put(key, image);
        GC gc = new GC(image);
        try {
            painting.accept(gc);
        } finally {
            gc.dispose();
        }
        return image;
    }

    /** The system's typeface at about this many pixels. */
    public Font font(double pixels, boolean bold) {
        Display display = owner.getDisplay();
        FontKey key = new FontKey(Math.max(4, (int) Math.round(pixels * POINTS_PER_PIXEL)), bold);
        return (Font) made.computeIfAbsent(key, missing -> {
            String typeface = display.getSystemFont().getFontData()[0].getName();
            return new Font(display, typeface, key.points(), bold ? SWT.BOLD : SWT.NORMAL);
        });
    }

    /** Paints one of these images, with its own opacity and not the context's. It is a pattern fill because on GTK each drawImage first copies all the pixels. */
    public void stamp(GC gc, Image image, int x, int y) {
        Pattern pattern = (Pattern)
                made.computeIfAbsent(new PatternKey(image), missing -> new Pattern(owner.getDisplay(), image));
        Rectangle size = image.getBounds();
        Transform shift = new Transform(owner.getDisplay(), 1, 0, 0, 1, x, y);
        gc.setTransform(shift);
        gc.setBackgroundPattern(pattern);
        gc.fillRectangle(0, 0, size.width, size.height);
        gc.setBackgroundPattern(null);
        gc.setTransform(null);
        shift.dispose();
    }

    /** The size of a short text in the present font. Measuring costs as much as drawing, and texts recur. */
    public Point extent(GC gc, String text) {
        if (extents.size() > MOST_EXTENTS) {
            extents.clear();
        }
        return extents.computeIfAbsent(new TextKey(gc.getFont(), text), missing -> gc.stringExtent(text));
    }

    /** Lets go of everything, for when the scale changes. */
    void clear() {
        made.values().forEach(Resource::dispose);
        made.clear();
        extents.clear();
    }

    private Image image(Record key, ImageDataProvider pixels) {
        return (Image) made.computeIfAbsent(key, missing -> new Image(owner.getDisplay(), pixels));
    }
}
