package fivefold.formats.image;

import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import fivefold.records.RecordSink;
import fivefold.records.RecordSource;
import fivefold.records.files.RecordFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/**
 * A picture of a board, for a file that the user names. It is no service, so that the pictures in a folder or an archive
 * are not taken for games. What a picture leaves open counts as damage, which commands refuse unless they salvage.
 */
public final class ImageFormat implements RecordFormat {
    /** Java cannot decode the last three, and the user is told so. */
    public static final List<String> EXTENSIONS =
            List.of("png", "jpg", "jpeg", "jfif", "gif", "bmp", "tif", "tiff", "webp", "heic", "avif");

    static final Messages TEXT = Messages.of(ImageFormat.class);

    private final Consumer<BoardImage> found;

    private ImageFormat(Consumer<BoardImage> found) {
        this.found = found;
    }

    public static boolean isNamedBy(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return EXTENSIONS.stream().anyMatch(extension -> name.endsWith("." + extension));
    }

    /** Files that are all read as pictures, each of which is also handed to {@code found}. */
    public static RecordFiles files(Consumer<BoardImage> found) {
        return new RecordFiles(List.of(new ImageFormat(found)));
    }

    @Override
    public String id() {
        return "picture";
    }

    @Override
    public String name() {
        return TEXT.get("name");
    }

    @Override
    public List<String> extensions() {
        return EXTENSIONS;
    }

    @Override
    public Match recognize(byte[] head) {
        return Match.POSSIBLE;
    }

    @Override
    public void read(RecordSource source, RecordSink sink) throws IOException, RecordException {
        try (InputStream in = source.open()) {
            BoardImage image = BoardImage.read(Raster.decode(in), sink.preferredRule());
            image.guesses().forEach(guess -> sink.damaged(new RecordException(guess)));
            image.remarks().forEach(sink::warn);
            if (!image.doubtful().isEmpty()) {
                sink.warn(BoardImage.doubts(image.doubtful()));
            }
            sink.accept(image.study());
            found.accept(image);
        }
    }

    @Override
    public boolean canWrite() {
        return false;
    }

    @Override
    public void write(Study study, OutputStream out, DoubleConsumer progress) {
        throw new UnsupportedOperationException();
    }
}
