package fivefold.workbench.ui;

import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.graphics.Image;

/** The drawn icons, shared by the whole display. */
public final class Icons {
    private Icons() {}

    public static Image get(String name) {
        return JFaceResources.getResources()
                .create(ImageDescriptor.createFromFile(Icons.class, "/icons/" + name + ".svg"));
    }
}
