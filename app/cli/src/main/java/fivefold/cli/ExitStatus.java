package fivefold.cli;

/** How a command ended. */
enum ExitStatus {
    DONE(0),
    BAD_INPUT(1),
    BAD_USAGE(2);

    private final int code;

    ExitStatus(int code) {
        this.code = code;
    }

    /** The exit status of the process. */
    int code() {
        return code;
    }
}
