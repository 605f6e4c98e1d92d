package fivefold.reports.picture;

import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.scene.Picture;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The kinds of file that a diagram can be. */
public enum PictureFormat {
    PNG,
    SVG;

    public static final int USUAL_WIDTH = 800;
    public static final int LEAST_WIDTH = 100;
    public static final int MOST_WIDTH = 6000;

    private static final Messages TEXT = Messages.of(PictureFormat.class);

    /** The format that a file's extension names, or null. */
    public static @Nullable PictureFormat of(Path file) {
        String name = String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.');
        return dot < 0 ? null : Ids.find(PictureFormat.class, name.substring(dot + 1));
    }

    /** The content of a file that is {@code width} pixels wide. */
    public byte[] write(Picture picture, int width) throws RecordException {
        if (this == SVG) {
            return Svg.file(picture, width);
        }
        try {
            return Png.file(picture, width);
        } catch (LinkageError | InternalError noFonts) {
            throw new RecordException(TEXT.get("noFonts"));
        }
    }
}
