package fivefold.cli;

/** Options that can each be read, but cannot be followed. The message is written for the user. */
final class UsageException extends RuntimeException {
    UsageException(String message) {
        super(message);
    }
}
