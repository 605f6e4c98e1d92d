package fivefold.api;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The file of lines that plug-ins rely on. It can only grow. */
record Baseline(Path file) {
    private static final String REFRESH =
            "mvn -Dquick -pl app/api -am verify -Dtest=ApiTest -Dsurefire.failIfNoSpecifiedTests=false -Dapi.update";

    /** Fails unless the file holds exactly the current lines. */
    void check(List<String> current) throws IOException {
        List<String> additions = compatibleAdditions(current);
        if (!additions.isEmpty()) {
            throw failure(
                    "The API has grown compatibly, but " + file.getFileName() + " does not list these lines",
                    additions,
                    "If they are meant to be public for good, add them with: " + REFRESH);
        }
    }

    /** Adds what is new, or fails and leaves the file alone if anything would break. */
    void refresh(List<String> current) throws IOException {
        if (!compatibleAdditions(current).isEmpty()) {
            Files.writeString(file, String.join("\n", current) + "\n");
        }
    }

    private List<String> compatibleAdditions(List<String> current) throws IOException {
        Comparison comparison = Comparison.of(Files.readAllLines(file), current);
        if (!comparison.breaks().isEmpty()) {
            throw failure(
                    "These changes to the API would break plug-ins",
                    comparison.breaks(),
                    "Keep each old member beside its successor, and give a new method a body.");
        }
        return comparison.additions();
    }

    private static AssertionError failure(String heading, List<String> lines, String advice) {
        return new AssertionError(heading + ":\n  " + String.join("\n  ", lines) + "\n" + advice);
    }
}
