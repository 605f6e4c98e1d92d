package fivefold.session.sound;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** The sounds of a game. Each is a sum of decaying tones, worked out when it is played. */
public enum Cue {
    /** A sharp click, and the board's duller knock. */
    STONE(new Tone(0, 2350, 0.006, 0.3), new Tone(0, 1180, 0.012, 0.25), new Tone(0, 310, 0.03, 0.3)),
    /** A rising major chord. */
    END(new Tone(0.05, 523.25, 0.22, 0.2), new Tone(0.17, 659.25, 0.22, 0.2), new Tone(0.29, 783.99, 0.3, 0.2)),
    LOW_TIME(new Tone(0, 880, 0.04, 0.35), new Tone(0.18, 880, 0.04, 0.35));

    private static final int RATE = 44_100;
    private static final double ATTACK_SECONDS = 0.001;
    private static final int DECAYS_UNTIL_SILENT = 6;

    @SuppressWarnings("ImmutableEnumChecker") // the list is unmodifiable
    private final List<Tone> tones;

    /** The times are in seconds; in {@code decay} the tone falls to a third. */
    private record Tone(double start, double hertz, double decay, double loudness) {
        double at(double time) {
            double age = Math.max(0, time - start);
            return loudness
                    * Math.min(1, age / ATTACK_SECONDS)
                    * Math.exp(-age / decay)
                    * Math.sin(2 * Math.PI * hertz * age);
        }
    }

    Cue(Tone... tones) {
        this.tones = List.of(tones);
    }

    /** Plays it to the end, or does nothing where there is no device. The volume is from 0 to 100. */
    public void playOn(Speaker speaker, int volume) {
        try (Speaker.Channel channel = speaker.open(Speaker.pcm(RATE, 1))) {
            if (channel != null) {
                byte[] samples = samples(Math.pow(volume / 100.0, 2));
                channel.write(samples, samples.length);
            }
        }
    }

    private byte[] samples(double gain) {
        double seconds = tones.stream()
                .mapToDouble(tone -> tone.start + DECAYS_UNTIL_SILENT * tone.decay)
                .max()
                .orElseThrow();
        ByteBuffer samples =
                ByteBuffer.allocate(Short.BYTES * (int) (seconds * RATE)).order(ByteOrder.LITTLE_ENDIAN);
        for (int index = 0; samples.hasRemaining(); index++) {
            double level = 0;
            for (Tone tone : tones) {
                level += tone.at((double) index / RATE);
            }
            samples.putShort((short) (gain * level * Short.MAX_VALUE));
        }
        return samples.array();
    }
}
