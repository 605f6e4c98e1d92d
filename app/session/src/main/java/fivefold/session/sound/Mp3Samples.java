package fivefold.session.sound;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javazoom.jl.decoder.Bitstream;
import javazoom.jl.decoder.Decoder;
import javazoom.jl.decoder.Header;
import javazoom.jl.decoder.JavaLayerException;
import javazoom.jl.decoder.SampleBuffer;
import org.jspecify.annotations.Nullable;

/** An MP3 file's samples, decoded by JLayer one frame at a time. */
final class Mp3Samples extends InputStream {
    private final InputStream file;
    private final Bitstream frames;
    private final Decoder decoder = new Decoder();
    private ByteBuffer decoded = ByteBuffer.allocate(0);

    private Mp3Samples(InputStream file) {
        this.file = file;
        frames = new Bitstream(file);
    }

    /** Null if the file has no frame that can be decoded. */
    static @Nullable AudioInputStream open(InputStream file) throws IOException {
        Mp3Samples samples = new Mp3Samples(file);
        if (!samples.fill()) {
            samples.close();
            return null;
        }
        return new AudioInputStream(
                samples,
                Speaker.pcm(samples.decoder.getOutputFrequency(), samples.decoder.getOutputChannels()),
                AudioSystem.NOT_SPECIFIED);
    }

    @Override
    public int read() {
        return fill() ? Byte.toUnsignedInt(decoded.get()) : -1;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) {
        if (!fill()) {
            return -1;
        }
        int count = Math.min(length, decoded.remaining());
        decoded.get(bytes, offset, count);
        return count;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    /** A damaged frame ends the track. JLayer reports some of those by running off its tables. */
    private boolean fill() {
        try {
            while (!decoded.hasRemaining()) {
                Header frame = frames.readFrame();
                if (frame == null) {
                    return false;
                }
                SampleBuffer samples = (SampleBuffer) decoder.decodeFrame(frame, frames);
                frames.closeFrame();
                decoded = ByteBuffer.allocate(Short.BYTES * samples.getBufferLength())
                        .order(ByteOrder.LITTLE_ENDIAN);
                decoded.asShortBuffer().put(samples.getBuffer(), 0, samples.getBufferLength());
            }
            return true;
        } catch (JavaLayerException | RuntimeException damaged) {
            return false;
        }
    }
}
