package fivefold.session.sound;

import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.jspecify.annotations.Nullable;

/** Where sound goes. Both methods may block, so they are not for the UI thread. */
public interface Speaker {
    /** The machine's sound device. */
    Speaker SYSTEM = format -> {
        try {
            SourceDataLine line = AudioSystem.getSourceDataLine(format);
            // A fifth of a second, so that Stop and the volume act at once.
            line.open(format, format.getFrameSize() * (int) (format.getFrameRate() / 5));
            line.start();
            return new Channel() {
                @Override
                public void write(byte[] samples, int length) {
                    line.write(samples, 0, length);
                }

                @Override
                public void close() {
                    line.drain();
                    line.close();
                }
            };
        } catch (LineUnavailableException | IllegalArgumentException | LinkageError none) {
            return null;
        }
    };

    /** Takes samples as fast as they are heard. */
    interface Channel extends AutoCloseable {
        void write(byte[] samples, int length);

        @Override
        void close();
    }

    /** Null if there is no device. */
    @Nullable
    Channel open(AudioFormat format);

    /** Samples of 16 bits with the low byte first, which is all that is played. */
    static AudioFormat pcm(float rate, int channels) {
        return new AudioFormat(rate, Short.SIZE, channels, true, false);
    }
}
