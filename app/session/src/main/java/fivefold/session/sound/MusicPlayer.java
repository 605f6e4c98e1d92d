package fivefold.session.sound;

import fivefold.engine.threads.WorkQueue;
import fivefold.game.text.Messages;
import fivefold.session.events.Signal;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import javax.sound.sampled.AudioInputStream;
import org.jspecify.annotations.Nullable;

/** Plays the user's playlist round and round, in the background. For the UI thread. */
public final class MusicPlayer {
    public static final Setting<Integer> VOLUME = Setting.number("music.volume", 60, 0, 100);

    private static final Messages TEXT = Messages.of(MusicPlayer.class);
    private static final String PLAYLIST = "music.track";
    private static final int CHUNK_FRAMES = 2048;

    private final Signal changed = new Signal();
    private final Settings settings;
    private final Tracks tracks;
    private final Speaker speaker;
    private final Executor ui;
    private final WorkQueue worker = new WorkQueue("music");
    private final Map<Path, String> faults = new HashMap<>();
    private volatile int volume;
    private volatile @Nullable Playback playback;
    private String trouble = "";

    /** One playing of a track, which ends when it is no longer the current one. */
    private static final class Playback {
        private final Path track;

        Playback(Path track) {
            this.track = track;
        }
    }

    public MusicPlayer(Settings settings, Tracks tracks, Speaker speaker, Executor ui) {
        this.settings = settings;
        this.tracks = tracks;
        this.speaker = speaker;
        this.ui = ui;
    }

    public Signal changed() {
        return changed;
    }

    public List<Path> playlist() {
        return settings.list(PLAYLIST).stream()
                .filter(name -> name.indexOf('\0') < 0)
                .map(Path::of)
                .toList();
    }

    public @Nullable Path playing() {
        Playback present = playback;
        return present == null ? null : present.track;
    }

    /** Why the last track that was passed over could not be played; mostly empty. */
    public String trouble() {
        return trouble;
    }

    public boolean hasFailed(Path track) {
        return faults.containsKey(track);
    }

    public void add(List<Path> files) {
        store(Stream.concat(playlist().stream(), files.stream()).distinct().toList());
    }

    public void remove(List<Path> files) {
        if (files.stream().anyMatch(file -> file.equals(playing()))) {
            stop();
        }
        store(playlist().stream().filter(file -> !files.contains(file)).toList());
    }

    public void setVolume(int percent) {
        volume = percent;
        settings.set(VOLUME, percent);
    }

    public void play(Path track) {
        faults.clear();
        trouble = "";
        start(track);
    }

    /** Goes on to the next track that has not failed, and stops if there is none. */
    public void next() {
        List<Path> order = new ArrayList<>(playlist());
        Collections.rotate(order, -1 - order.indexOf(playing()));
        order.stream().filter(track -> !hasFailed(track)).findFirst().ifPresentOrElse(this::start, this::stop);
    }

    public void stop() {
        playback = null;
        changed.fire();
    }

    private void store(List<Path> files) {
        settings.setList(PLAYLIST, files.stream().map(Path::toString).toList());
        changed.fire();
    }

    private void start(Path track) {
        Playback fresh = new Playback(track);
        volume = settings.get(VOLUME);
        playback = fresh;
        worker.execute(() -> {
            Runnable then = playThrough(fresh);
            ui.execute(() -> {
                if (fresh.equals(playback)) {
                    then.run();
                }
            });
        });
        changed.fire();
    }

    /** Returns what the UI thread should do next. */
    private Runnable playThrough(Playback mine) {
        try (AudioInputStream samples = tracks.open(mine.track);
                Speaker.Channel channel = speaker.open(samples.getFormat())) {
            if (channel == null) {
                return () -> {
                    trouble = TEXT.get("noDevice");
                    stop();
                };
            }
            byte[] chunk = new byte[CHUNK_FRAMES * samples.getFormat().getFrameSize()];
            int length = samples.readNBytes(chunk, 0, chunk.length);
            if (length == 0) {
                throw new IOException(TEXT.get("noSound", mine.track.getFileName()));
            }
            for (; length > 0 && mine.equals(playback); length = samples.readNBytes(chunk, 0, chunk.length)) {
                attenuate(chunk, length);
                channel.write(chunk, length);
            }
            return this::next;
        } catch (IOException fault) {
            return () -> {
                trouble = String.valueOf(fault.getMessage());
                faults.put(mine.track, trouble);
                next();
            };
        }
    }

    /** By the square of the volume, which the ear hears as even steps. */
    private void attenuate(byte[] chunk, int length) {
        double gain = Math.pow(volume / 100.0, 2);
        ByteBuffer samples = ByteBuffer.wrap(chunk).order(ByteOrder.LITTLE_ENDIAN);
        for (int at = 0; at + 1 < length; at += Short.BYTES) {
            samples.putShort(at, (short) (samples.getShort(at) * gain));
        }
    }
}
