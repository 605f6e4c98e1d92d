package fivefold.session.events;

/** The latest short message for the status line. */
public final class Notices {
    private final Signal changed = new Signal();
    private String text = "";
    private boolean warning;

    public Signal changed() {
        return changed;
    }

    public String text() {
        return text;
    }

    public boolean isWarning() {
        return warning;
    }

    public void inform(String message) {
        post(message, false);
    }

    /** Says why something that the user tried did not happen. */
    public void warn(String message) {
        post(message, true);
    }

    public void clear() {
        post("", false);
    }

    private void post(String message, boolean isWarning) {
        text = message;
        warning = isWarning;
        changed.fire();
    }
}
