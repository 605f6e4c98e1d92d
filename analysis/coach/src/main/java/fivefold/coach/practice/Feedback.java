package fivefold.coach.practice;

/** What a learner is told of the latest try, hint or step. The words may be empty. */
public record Feedback(Tone tone, String words) {
    static final Feedback NONE = new Feedback(Tone.PLAIN, "");

    /** Whether the words say that a try was right, or wrong, or neither. */
    public enum Tone {
        PLAIN(""),
        RIGHT("✓"),
        WRONG("✗");

        private final String sign;

        Tone(String sign) {
            this.sign = sign;
        }

        /** For those who cannot tell the colours apart; may be empty. */
        public String sign() {
            return sign;
        }

        public String signed(String words) {
            return sign.isEmpty() ? words : sign + " " + words;
        }
    }

    static Feedback plain(String words) {
        return new Feedback(Tone.PLAIN, words);
    }
}
