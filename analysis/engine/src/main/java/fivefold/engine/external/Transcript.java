package fivefold.engine.external;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;

/** The start and the latest part of what was said to and by an engine. Any thread may add to it. */
final class Transcript {
    private static final int FIRST_LINES = 60;
    private static final int LATEST_LINES = 300;
    private static final int LONGEST_LINE = 300;

    private final long started = System.nanoTime();
    private final List<Entry> first = new ArrayList<>();
    private final Deque<Entry> latest = new ArrayDeque<>();
    private boolean gap;
    private String lastComplaint = "";

    private record Entry(long nanos, char mark, String text) {
        String asLine() {
            return String.format(Locale.ROOT, "%9.3f %c %s", nanos / 1e9, mark, printable(text));
        }
    }

    void sent(String line) {
        add('>', line);
    }

    void received(String line) {
        add('<', line);
    }

    /** A line on the engine's standard error. */
    synchronized void complained(String line) {
        lastComplaint = line;
        add('!', line);
    }

    synchronized String lastComplaint() {
        return printable(lastComplaint);
    }

    synchronized List<String> lines() {
        List<String> lines = new ArrayList<>();
        first.forEach(entry -> lines.add(entry.asLine()));
        if (gap) {
            lines.add("…");
        }
        latest.forEach(entry -> lines.add(entry.asLine()));
        return lines;
    }

    /** An engine's words, cut short and without the control characters that would command a terminal. */
    static String printable(String text) {
        String cut = text.length() > LONGEST_LINE ? text.substring(0, LONGEST_LINE) + "…" : text;
        return cut.replaceAll("\\p{Cc}", " ");
    }

    private synchronized void add(char mark, String text) {
        Entry entry = new Entry(System.nanoTime() - started, mark, text);
        if (first.size() < FIRST_LINES) {
            first.add(entry);
            return;
        }
        latest.addLast(entry);
        if (latest.size() > LATEST_LINES) {
            latest.removeFirst();
            gap = true;
        }
    }
}
