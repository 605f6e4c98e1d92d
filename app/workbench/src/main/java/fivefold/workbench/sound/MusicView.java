package fivefold.workbench.sound;

import fivefold.game.text.Messages;
import fivefold.session.settings.Settings;
import fivefold.session.sound.MusicPlayer;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.ValueTable;
import fivefold.workbench.ui.Widgets;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Scale;

/** The playlist and the volume. */
public final class MusicView {
    private static final Messages TEXT = Messages.of(MusicView.class);

    private final MusicPlayer musicPlayer;
    private final ValueTable<Path> list;
    private final Button play;
    private final Button next;
    private final Button remove;
    private final Label state;

    @Inject
    MusicView(Composite parent, MusicPlayer musicPlayer, Settings settings) {
        this.musicPlayer = musicPlayer;
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        Composite top = Forms.row(parent, 5);
        list = new ValueTable<>(
                parent,
                SWT.MULTI,
                "playlist",
                TEXT.get("playlist"),
                List.of(
                        ValueTable.Column.wide(TEXT.get("playlist"), track -> String.valueOf(track.getFileName())),
                        ValueTable.Column.narrow("", 12, this::stateOf)));
        GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(list.control());
        list.onOpen(musicPlayer::play);
        play = Forms.button(top, "music-play", TEXT.get("play"), this::playOrStop);
        next = Forms.button(top, "music-next", TEXT.get("next"), musicPlayer::next);
        Scale volume = Widgets.name(new Scale(top, SWT.HORIZONTAL), "music-volume", TEXT.get("volume"));
        volume.setToolTipText(TEXT.get("volume"));
        volume.setSelection(settings.get(MusicPlayer.VOLUME));
        volume.addListener(SWT.Selection, event -> musicPlayer.setVolume(volume.getSelection()));
        GridDataFactory.fillDefaults().grab(true, false).hint(60, SWT.DEFAULT).applyTo(volume);
        Forms.button(top, "music-add", TEXT.get("add"), this::add);
        remove = Forms.button(top, "music-remove", TEXT.get("remove"), () -> musicPlayer.remove(list.selected()));
        state = Forms.paragraph(Forms.row(parent, 1), "music-state", "");
        state.setForeground(Widgets.quiet(state));
        Widgets.follow(state, this::refresh, musicPlayer.changed());
    }

    @Focus
    void focus() {
        list.control().setFocus();
    }

    private void playOrStop() {
        if (musicPlayer.playing() != null) {
            musicPlayer.stop();
        } else {
            Stream.concat(list.selected().stream(), musicPlayer.playlist().stream())
                    .findFirst()
                    .ifPresent(musicPlayer::play);
        }
    }

    private void add() {
        FileDialog dialog = new FileDialog(state.getShell(), SWT.OPEN | SWT.MULTI);
        dialog.setText(TEXT.get("add.title"));
        if (dialog.open() != null) {
            musicPlayer.add(Arrays.stream(dialog.getFileNames())
                    .map(Path.of(dialog.getFilterPath())::resolve)
                    .toList());
        }
    }

    private String stateOf(Path track) {
        return track.equals(musicPlayer.playing())
                ? TEXT.get("playing")
                : musicPlayer.hasFailed(track) ? TEXT.get("failed") : "";
    }

    private void refresh() {
        List<Path> tracks = musicPlayer.playlist();
        list.show(tracks);
        play.setText(TEXT.get(musicPlayer.playing() == null ? "play" : "stop"));
        play.requestLayout();
        play.setEnabled(!tracks.isEmpty());
        remove.setEnabled(!tracks.isEmpty());
        next.setEnabled(musicPlayer.playing() != null);
        Widgets.setText(state, tracks.isEmpty() ? TEXT.get("empty") : musicPlayer.trouble());
    }
}
