package fivefold.session.sound;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.session.settings.Settings;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Timeout(60)
class MusicPlayerTest {
    private final BlockingQueue<Runnable> ui = new LinkedBlockingQueue<>();
    private final ByteArrayOutputStream heard = new ByteArrayOutputStream();
    private final Settings settings = new Settings(Map.of());
    private final Speaker speaker = format -> new Speaker.Channel() {
        @Override
        public void write(byte[] samples, int length) {
            heard.write(samples, 0, length);
        }

        @Override
        public void close() {}
    };

    @TempDir
    private Path folder;

    @Test
    void playsAWaveAtTheVolumeAndPassesOverWhatItCannot() throws Exception {
        MusicPlayer musicPlayer =
                new MusicPlayer(settings, new Tracks(folder.resolve("absent").toString()), speaker, ui::add);
        Path other = Files.writeString(folder.resolve("song.wma"), "not sound");
        musicPlayer.add(List.of(other, wave(), folder.resolve("gone.mp3")));
        musicPlayer.setVolume(50);
        musicPlayer.play(other);
        ui.take().run();
        assertThat(musicPlayer.trouble()).contains("song.wma", "ffmpeg");
        ui.take().run();
        assertThat(heard.size()).isEqualTo(2000);
        assertThat(loudest()).isEqualTo(0x1010 / 4);
        ui.take().run();
        assertThat(musicPlayer.trouble()).contains("gone.mp3");
        assertThat(musicPlayer.playing()).hasFileName("tone.wav");
        musicPlayer.stop();
    }

    @Test
    void decodesAnMp3() throws Exception {
        Path file = folder.resolve("TONE.MP3");
        try (InputStream tone = getClass().getResourceAsStream("tone.mp3")) {
            Files.copy(tone, file);
        }
        try (AudioInputStream samples = new Tracks("absent").open(file)) {
            heard.write(samples.readAllBytes());
            assertThat((float) heard.size()
                            / samples.getFormat().getFrameSize()
                            / samples.getFormat().getFrameRate())
                    .isBetween(0.2f, 0.35f);
        }
        assertThat(loudest()).isBetween(3000, 6000);
    }

    @Test
    void otherTypesGoThroughFfmpeg() throws Exception {
        Path program = Files.writeString(folder.resolve("ffmpeg"), "#!/bin/sh\nprintf '%s' \"$*\"\n");
        assertThat(program.toFile().setExecutable(true)).isTrue();
        Path song = Files.writeString(folder.resolve("-song.wma"), "sound");
        try (AudioInputStream samples = new Tracks(program.toString()).open(song)) {
            assertThat(new String(samples.readAllBytes(), UTF_8)).contains("-i file:" + song, "s16le");
        }
    }

    @Test
    void withoutADeviceAllStaysSilent() throws Exception {
        MusicPlayer musicPlayer = new MusicPlayer(settings, new Tracks("absent"), format -> null, ui::add);
        Cue.END.playOn(format -> null, 100);
        musicPlayer.play(wave());
        ui.take().run();
        assertThat(musicPlayer.playing()).isNull();
        assertThat(musicPlayer.trouble()).contains("no sound device");
    }

    @ParameterizedTest
    @EnumSource
    void aCueIsAudibleAndFadesOut(Cue cue) {
        cue.playOn(speaker, 100);
        assertThat(loudest()).isBetween(5_000, 30_000);
        assertThat(ByteBuffer.wrap(heard.toByteArray())
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .getShort(heard.size() - 2))
                .isBetween((short) -100, (short) 100);
    }

    private int loudest() {
        ShortBuffer samples = ByteBuffer.wrap(heard.toByteArray())
                .order(ByteOrder.LITTLE_ENDIAN)
                .asShortBuffer();
        return IntStream.range(0, samples.limit())
                .map(index -> Math.abs(samples.get(index)))
                .max()
                .orElseThrow();
    }

    private Path wave() throws IOException {
        byte[] samples = new byte[2000];
        Arrays.fill(samples, (byte) 0x10);
        Path file = folder.resolve("tone.wav");
        AudioSystem.write(
                new AudioInputStream(new ByteArrayInputStream(samples), Speaker.pcm(8000, 1), 1000),
                AudioFileFormat.Type.WAVE,
                file.toFile());
        return file;
    }
}
