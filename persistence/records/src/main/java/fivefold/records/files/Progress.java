package fivefold.records.files;

/** Follows a read or a write, and can stop it with a {@link java.util.concurrent.CancellationException}. */
public interface Progress {
    /** Shows nothing and never cancels. */
    Progress NONE = new Progress() {
        @Override
        public void report(double fraction) {}

        @Override
        public boolean cancelled() {
            return false;
        }
    };

    /** Takes the share that is done, from 0 to 1, or a negative number while that is unknown. */
    void report(double fraction);

    boolean cancelled();
}
