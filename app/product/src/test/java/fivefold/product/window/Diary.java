package fivefold.product.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;

/** What the window showed and when it was killed, in a file that outlives each process. */
record Diary(Path file) {
    enum Event {
        /** A record as a start brought it back. */
        FOUND,
        SHOWN,
        KILLED
    }

    record Line(Event event, long millis, String record, String state) {}

    void note(Event event, String record, String state) {
        String line = String.join("\t", event.name(), Long.toString(System.currentTimeMillis()), record, state);
        try {
            Files.writeString(file, line + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    List<Line> lines() {
        try {
            return Files.readAllLines(file).stream()
                    .map(line -> line.split("\t", -1))
                    .filter(words -> words.length == 4)
                    .map(words -> new Line(Event.valueOf(words[0]), Long.parseLong(words[1]), words[2], words[3]))
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    long count(Event event) {
        return lines().stream().filter(line -> line.event == event).count();
    }

    /**
     * For each start but the first, how long before the kill the oldest lost edit of the record was made. Every start
     * must have found a state that the one before it showed.
     */
    List<Long> lostMillis(String record) {
        List<Long> losses = new ArrayList<>();
        List<Line> run = new ArrayList<>();
        for (Line line : lines()) {
            if (line.event == Event.FOUND && line.record.equals(record)) {
                if (!run.isEmpty()) {
                    losses.add(lostMillis(run, line));
                }
                run = new ArrayList<>(List.of(line));
            } else if (!run.isEmpty() && (line.event == Event.KILLED || line.record.equals(record))) {
                run.add(line);
            }
        }
        return losses;
    }

    private static long lostMillis(List<Line> run, Line found) {
        int kept = run.stream().map(Line::state).toList().lastIndexOf(found.state);
        assertThat(kept).as("%s is among %s", found, run).isNotNegative();
        Line kill = run.stream()
                .filter(line -> line.event == Event.KILLED)
                .findFirst()
                .orElseThrow();
        return kill.millis - run.get(kept + 1).millis;
    }
}
