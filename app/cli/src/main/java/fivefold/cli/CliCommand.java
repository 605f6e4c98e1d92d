package fivefold.cli;

import fivefold.records.RecordException;
import java.io.IOException;

/** A command whose options picocli has filled in. */
interface CliCommand {
    /** Does the work. Both exceptions carry a message for the user. */
    ExitStatus run() throws RecordException, IOException;
}
