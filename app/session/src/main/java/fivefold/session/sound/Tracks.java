package fivefold.session.sound;

import fivefold.game.text.Messages;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.jspecify.annotations.Nullable;

/** Opens music files as samples: WAV and MP3 by itself, and anything else through ffmpeg where that is installed. */
public final class Tracks {
    private static final Messages TEXT = Messages.of(Tracks.class);
    private static final int RATE = 44_100;

    private final String ffmpeg;

    /** {@code ffmpeg} is the name or path of that program. */
    public Tracks(String ffmpeg) {
        this.ffmpeg = ffmpeg;
    }

    /** A failure's message is for the user, and names the file. */
    AudioInputStream open(Path file) throws IOException {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new IOException(TEXT.get("missing", file));
        }
        AudioInputStream wave = wave(file);
        if (wave != null) {
            return wave;
        }
        boolean named =
                String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).endsWith(".mp3");
        AudioInputStream mp3 = named ? Mp3Samples.open(new BufferedInputStream(Files.newInputStream(file))) : null;
        return mp3 != null ? mp3 : converted(file);
    }

    private static @Nullable AudioInputStream wave(Path file) throws IOException {
        InputStream bytes = new BufferedInputStream(Files.newInputStream(file));
        try {
            AudioInputStream stored = AudioSystem.getAudioInputStream(bytes);
            return AudioSystem.getAudioInputStream(
                    Speaker.pcm(
                            stored.getFormat().getSampleRate(),
                            stored.getFormat().getChannels()),
                    stored);
        } catch (UnsupportedAudioFileException | IllegalArgumentException | IOException other) {
            bytes.close();
            return null;
        }
    }

    /** Only that file may be read: a playlist in it could otherwise send ffmpeg to the network. */
    private AudioInputStream converted(Path file) throws IOException {
        Process process;
        try {
            process = new ProcessBuilder(
                            ffmpeg,
                            "-nostdin",
                            "-protocol_whitelist",
                            "file",
                            "-i",
                            "file:" + file.toAbsolutePath(),
                            "-vn",
                            "-f",
                            "s16le",
                            "-ac",
                            "2",
                            "-ar",
                            Integer.toString(RATE),
                            "-")
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException absent) {
            throw new IOException(TEXT.get("unsupported", file.getFileName()), absent);
        }
        InputStream samples = new BufferedInputStream(process.getInputStream()) {
            @Override
            public void close() throws IOException {
                process.destroyForcibly();
                super.close();
            }
        };
        samples.mark(1);
        if (samples.read() < 0) {
            samples.close();
            throw new IOException(TEXT.get("noSound", file.getFileName()));
        }
        samples.reset();
        return new AudioInputStream(samples, Speaker.pcm(RATE, 2), AudioSystem.NOT_SPECIFIED);
    }
}
