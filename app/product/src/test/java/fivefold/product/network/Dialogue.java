package fivefold.product.network;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.fail;

import java.io.IOException;

/** A command that is running, to type to and to read. */
final class Dialogue {
    private final Process process;

    Dialogue(Process process) {
        this.process = process;
    }

    void type(String... lines) throws IOException {
        process.getOutputStream().write((String.join("\n", lines) + "\n").getBytes(UTF_8));
        process.getOutputStream().flush();
    }

    /** Gives the next line that holds these words. The test's own time limit ends a wait in vain. */
    String await(String words) throws IOException {
        StringBuilder passed = new StringBuilder();
        for (String line; (line = process.inputReader(UTF_8).readLine()) != null; ) {
            if (line.contains(words)) {
                return line;
            }
            passed.append(line).append('\n');
        }
        return fail("The command ended without saying \"%s\":%n%s", words, passed);
    }

    /** Ends the input, and gives the exit status. */
    int finish() throws IOException, InterruptedException {
        process.getOutputStream().close();
        return process.waitFor();
    }
}
