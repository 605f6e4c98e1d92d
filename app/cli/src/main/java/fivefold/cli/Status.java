package fivefold.cli;

/** How a command ended. */
enum Status {
    DONE(0),
    BAD_INPUT(1),
    BAD_USAGE(2);

    private final int code;

    Status(int code) {
        this.code = code;
    }

    /** The exit status of the process. */
    int code() {
        return code;
    }
}
