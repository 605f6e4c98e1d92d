package fivefold.workbench.ui;

import org.eclipse.e4.ui.model.application.ui.menu.MToolItem;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.ImageRegistry;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.ToolItem;
import org.jspecify.annotations.Nullable;

/** The drawn icons, shared by the whole display. */
public final class Icons {
    private Icons() {}

    /** They are drawn for a light theme, and lightened for a dark one. */
    public static Image get(String name) {
        ImageRegistry images = JFaceResources.getImageRegistry();
        String file = "/icons/" + name + ".svg";
        if (images.getDescriptor(file) == null) {
            ImageDescriptor drawn = ImageDescriptor.createFromFile(Icons.class, file);
            images.put(
                    file,
                    Widgets.isDark()
                            ? ImageDescriptor.createFromImageDataProvider(zoom -> lightened(drawn.getImageData(zoom)))
                            : drawn);
        }
        return images.get(file);
    }

    /** Eclipse loads the tool bar's icons as they are drawn. */
    public static void fitToTheme(MToolItem button) {
        if (Widgets.isDark() && button.getWidget() instanceof ToolItem item) {
            item.setImage(get(button.getIconURI().replaceFirst(".*/(.*)\\.svg", "$1")));
        }
    }

    /** What is nearly black stands for a black stone, and stays. */
    private static @Nullable ImageData lightened(@Nullable ImageData image) {
        for (int y = 0; image != null && y < image.height; y++) {
            for (int x = 0; x < image.width; x++) {
                RGB colour = image.palette.getRGB(image.getPixel(x, y));
                if (colour.green > 48) {
                    RGB light = new RGB(lighter(colour.red), lighter(colour.green), lighter(colour.blue));
                    image.setPixel(x, y, image.palette.getPixel(light));
                }
            }
        }
        return image;
    }

    private static int lighter(int channel) {
        return Math.min(255, channel + 90);
    }
}
