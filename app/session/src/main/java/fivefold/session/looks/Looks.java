package fivefold.session.looks;

import fivefold.engine.threads.WorkQueue;
import fivefold.records.RecordException;
import fivefold.session.events.Signal;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** The look that the settings ask for. Pictures are read in the background, and the style stands in until then. */
public final class Looks {
    private static final int BOARD_PIXELS = 1024;
    private static final int STONE_PIXELS = 256;
    private static final double DARKEST_BOARD = 0.6;

    private final Signal changed = new Signal();
    private final Settings settings;
    private final Executor ui;
    private final WorkQueue reader = new WorkQueue("pictures");
    private final Consumer<String> faults;
    private final Map<Setting<String>, String> asked = new HashMap<>();
    private final Map<Setting<String>, Photo> photos = new HashMap<>();

    /** {@code faults} is told on the UI thread of a picture that cannot be used. */
    public Looks(Settings settings, Executor ui, Consumer<String> faults) {

        this.settings = settings;
        this.ui = ui;

        this.faults = faults;
        settings.changed().listen(this::follow);
        follow();
    }

    /** Fires when the look may have changed. */
    public Signal changed() {
        return changed;
    }

    public Look present() {
        return new Look(
                settings.get(Setting.BOARD_STYLE),
                settings.get(Setting.CAPITALS),
                photos.get(Setting.BOARD_IMAGE),
                photos.get(Setting.BLACK_IMAGE),
                photos.get(Setting.WHITE_IMAGE));
    }

    private void follow() {
        for (Setting<String> picture : List.of(Setting.BOARD_IMAGE, Setting.BLACK_IMAGE, Setting.WHITE_IMAGE)) {
            String file = settings.get(picture);
            if (!file.equals(asked.put(picture, file))) {
                photos.remove(picture);
                if (!file.isEmpty()) {
                    reader.execute(() -> read(picture, file));
                }
            }
        }
        changed.fire();
    }

    private void read(Setting<String> picture, String file) {
        try {
            Photo photo = picture.equals(Setting.BOARD_IMAGE)
                    ? Photo.read(Path.of(file), BOARD_PIXELS).asSurface(DARKEST_BOARD)
                    : Photo.read(Path.of(file), STONE_PIXELS);
            ui.execute(() -> {
                if (file.equals(asked.get(picture))) {
                    photos.put(picture, photo);
                    changed.fire();
                }
            });
        } catch (RecordException | InvalidPathException fault) {
            ui.execute(() -> faults.accept(String.valueOf(fault.getMessage())));
        }
    }
}
