package fivefold.workbench.paint;

import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Display;
import org.jspecify.annotations.Nullable;

/** A picture that is scaled only when the size that it is drawn at changes. Its owner disposes of it. */
public final class ScaledImage {
    /** Cairo's usual filter shrinks smoothly already, and its best one is many times slower. */
    private static final int QUALITY = "gtk".equals(SWT.getPlatform()) ? SWT.DEFAULT : SWT.HIGH;

    private final Image original;
    private @Nullable Image scaled;

    public ScaledImage(Display display, ImageData pixels) {
        original = new Image(display, pixels);
    }

    public Rectangle originalBounds() {
        return original.getBounds();
    }

    public void draw(GC gc, int x, int y, int width, int height) {
        if (width <= 0 || height <= 0) {
            return;
        }
        if (scaled == null || !scaled.getBounds().equals(new Rectangle(0, 0, width, height))) {
            dropScaled();
            scaled = scaledTo(width, height);
        }
        gc.drawImage(scaled, x, y);
    }

    public void dispose() {
        dropScaled();
        original.dispose();
    }

    private Image scaledTo(int width, int height) {
        Image image = new Image(original.getDevice(), width, height);
        GC gc = new GC(image);
        try {
            gc.setInterpolation(QUALITY);
            gc.drawImage(original, 0, 0, originalBounds().width, originalBounds().height, 0, 0, width, height);
        } finally {
            gc.dispose();
        }
        return image;
    }

    private void dropScaled() {
        if (scaled != null) {
            scaled.dispose();
        }
    }
}
