package fivefold.launcher;

/** Fivefold cannot start, or cannot go on. The message is one line, written for the user. */
final class LaunchException extends Exception {
    LaunchException(String message) {
        super(message);
    }
}
