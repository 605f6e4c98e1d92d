package fivefold.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A file to review, and where its results go.
 *
 * @param record the reviewed copy, if one is wanted
 * @param report the web page, if one is wanted
 */
record ReviewTask(
        Path input, @Nullable Path record, @Nullable Path report) {}
