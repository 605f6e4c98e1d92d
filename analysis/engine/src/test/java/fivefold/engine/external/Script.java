package fivefold.engine.external;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** An engine written in the shell. It notes what it is sent, and is well behaved but for the cases that a test adds. */
record Script(Path folder) {
    private static final Timeouts SHORT = new Timeouts(Duration.ofSeconds(3), Duration.ofMillis(1500));
    static final String YIXIN = """
            YXSHOWINFO) echo 'MESSAGE INFO MAX_THREAD_NUM 4';;
            ABOUT) echo 'name="Script", version="1.0"';;
            """;

    /** {@code cases} are the branches of a shell switch on the line that was read. */
    ExternalEngine engine(String cases) throws IOException {
        Path file = Files.writeString(folder.resolve("an engine.sh"), """
                cd "$(dirname "$0")"
                echo $$ >> pids
                x=0
                move() { echo "$x,0"; x=$((x + 2)); }
                while read -r line; do
                  echo "$line" >> heard
                  case $line in
                    %s
                    START*|RESTART) echo OK;;
                    BEGIN|TURN*|DONE) move;;
                    END) exit;;
                  esac
                done
                """.formatted(cases));
        return new ExternalEngine("Script", "sh '" + file + "'", Map.of("style", "calm"), folder, SHORT);
    }

    List<String> heard() throws IOException {
        return Files.readAllLines(folder.resolve("heard"));
    }

    List<Long> pids() throws IOException {
        return Files.readAllLines(folder.resolve("pids")).stream()
                .map(Long::valueOf)
                .toList();
    }

    /** Waits for every process that noted its id to end. One that is dead but not yet reaped has no command. */
    void awaitNoProcess() throws IOException, InterruptedException {
        long deadline = System.nanoTime() + Duration.ofSeconds(10).toNanos();
        for (long pid : pids()) {
            while (ProcessHandle.of(pid)
                    .flatMap(process -> process.info().command())
                    .isPresent()) {
                assertThat(System.nanoTime() - deadline)
                        .as("process %d has ended", pid)
                        .isNegative();
                Thread.sleep(10);
            }
        }
    }
}
