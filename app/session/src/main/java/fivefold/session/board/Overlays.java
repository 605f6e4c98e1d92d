package fivefold.session.board;

import fivefold.game.overlay.BoardOverlay;
import fivefold.plugins.PluginHost;
import fivefold.session.events.Signal;
import fivefold.session.plugins.Extensions;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import java.util.Comparator;
import java.util.List;

/** The overlays that are installed, and which of them the user has switched on. */
public final class Overlays {
    private final Signal redrawn = new Signal();
    private final Settings settings;
    private final PluginHost host;

    public Overlays(Settings settings, Extensions extensions) {
        this.settings = settings;
        this.host = extensions.host();
        extensions.changed().listen(redrawn::fire);
    }

    /** For an overlay to fire when it has something new to draw. */
    public Signal redrawn() {
        return redrawn;
    }

    public List<BoardOverlay> installed() {
        return host.overlays().stream()
                .sorted(Comparator.comparingInt(BoardOverlay::level))
                .toList();
    }

    public boolean isOn(String id) {
        return shown().stream().anyMatch(overlay -> overlay.id().equals(id));
    }

    public void toggle(String id) {
        installed().stream()
                .filter(overlay -> overlay.id().equals(id))
                .map(Setting::layer)
                .forEach(settings::toggle);
    }

    public List<BoardOverlay> shown() {
        return installed().stream()
                .filter(overlay -> settings.get(Setting.layer(overlay)))
                .toList();
    }
}
