package fivefold.coach.practice;

/** What a learner is told of the latest try, hint or step. The words may be empty. */
public record Feedback(Tone tone, String words) {
    static final Feedback NONE = new Feedback(Tone.PLAIN, "");

    /** Whether the words say that a try was right, or wrong, or neither. */
    public enum Tone {
        PLAIN,
        RIGHT,
        WRONG
    }

    static Feedback plain(String words) {
        return new Feedback(Tone.PLAIN, words);
    }
}
