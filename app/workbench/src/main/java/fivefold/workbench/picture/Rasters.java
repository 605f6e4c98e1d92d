package fivefold.workbench.picture;

import fivefold.formats.image.Raster;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.graphics.Rectangle;

/** Turns SWT's pictures into those that are read, and back. */
public final class Rasters {
    private Rasters() {}

    public static Raster of(ImageData data) {
        return Raster.of(data.width, data.height, (x, y) -> {
            RGB rgb = data.palette.getRGB(data.getPixel(x, y));
            return (data.getAlpha(x, y) << 24) | (rgb.red << 16) | (rgb.green << 8) | rgb.blue;
        });
    }

    static ImageData partOf(Raster raster, Rectangle part) {
        ImageData data = new ImageData(part.width, part.height, 24, new PaletteData(0xFF0000, 0xFF00, 0xFF));
        int[] row = new int[part.width];
        for (int y = 0; y < part.height; y++) {
            for (int x = 0; x < part.width; x++) {
                row[x] = raster.rgb(part.x + x, part.y + y);
            }
            data.setPixels(0, y, part.width, row, 0);
        }
        return data;
    }
}
