package fivefold.records.json;

import fivefold.game.study.PlayLog;
import fivefold.records.RecordException;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads and writes what a game that was played here needs to be resumed. */
final class PlayJson {
    private static final Set<Field> FIELDS = EnumSet.of(
            Field.PLAYERS,
            Field.CLOCK,
            Field.TEACHING,
            Field.FROM,
            Field.MOVE_MS,
            Field.CHOICES,
            Field.CHOICE_MS,
            Field.THINKING_MS,
            Field.ENDING);

    /** So that no sum of times can overflow. */
    private static final long LONGEST_MILLIS = Duration.ofDays(36_500).toMillis();

    private PlayJson() {}

    static PlayLog read(JsonInput in, UnknownFields unknown) throws IOException, RecordException {
        Map<Field, List<String>> words = new EnumMap<>(Field.class);
        Map<Field, List<Duration>> times = new EnumMap<>(Field.class);
        String clock = "";
        String ending = "";
        boolean teaching = false;
        int from = 0;
        Duration thinking = Duration.ZERO;
        JsonInput.Fields fields = in.fields(FIELDS, unknown);
        for (Field field = fields.next(); field != null; field = fields.next()) {
            switch (field) {
                case PLAYERS, CHOICES -> words.put(field, in.list(in::text));
                case MOVE_MS, CHOICE_MS -> times.put(field, in.list(() -> time(in)));
                case CLOCK -> clock = in.text();
                case TEACHING -> teaching = in.flag();
                case FROM -> from = in.integer();
                case THINKING_MS -> thinking = time(in);
                default -> ending = in.word();
            }
        }
        Iterator<Duration> choiceTimes =
                times.getOrDefault(Field.CHOICE_MS, List.of()).iterator();
        List<PlayLog.Choice> choices = new ArrayList<>();
        for (String word : words.getOrDefault(Field.CHOICES, List.of())) {
            choices.add(new PlayLog.Choice(word, choiceTimes.hasNext() ? choiceTimes.next() : Duration.ZERO));
        }
        return new PlayLog(
                words.getOrDefault(Field.PLAYERS, List.of()),
                clock,
                teaching,
                from,
                times.getOrDefault(Field.MOVE_MS, List.of()),
                choices,
                thinking,
                ending);
    }

    static void write(PlayLog log, JsonOutput out, UnknownFields unknown) throws IOException {
        out.name(Field.PLAY).startObject(Layout.Flow.COLUMN);
        writeWords(Field.PLAYERS, log.players(), out);
        out.text(Field.CLOCK, log.clock());
        out.flag(Field.TEACHING, log.teaching());
        if (log.from() != 0) {
            out.name(Field.FROM).number(log.from());
        }
        writeTimes(Field.MOVE_MS, log.moveTimes(), out);
        writeWords(
                Field.CHOICES, log.choices().stream().map(PlayLog.Choice::word).toList(), out);
        writeTimes(
                Field.CHOICE_MS,
                log.choices().stream().map(PlayLog.Choice::time).toList(),
                out);
        if (!log.thinking().isZero()) {
            out.name(Field.THINKING_MS).number(log.thinking().toMillis());
        }
        out.text(Field.ENDING, log.ending());
        unknown.write(out);
        out.end();
    }

    private static Duration time(JsonInput in) throws IOException, RecordException {
        long millis = in.count();
        if (millis < 0 || millis > LONGEST_MILLIS) {
            throw in.mismatch("value.millis");
        }
        return Duration.ofMillis(millis);
    }

    private static void writeWords(Field field, List<String> words, JsonOutput out) throws IOException {
        if (!words.isEmpty()) {
            out.name(field).startArray(Layout.Flow.ROW);
            for (String word : words) {
                out.text(word);
            }
            out.end();
        }
    }

    private static void writeTimes(Field field, List<Duration> times, JsonOutput out) throws IOException {
        if (!times.isEmpty()) {
            out.name(field).startArray(Layout.Flow.ROW);
            for (Duration time : times) {
                out.number(time.toMillis());
            }
            out.end();
        }
    }
}
