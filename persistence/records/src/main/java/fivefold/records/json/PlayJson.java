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
    private static final Set<JsonField> FIELDS = EnumSet.of(
            JsonField.PLAYERS,
            JsonField.CLOCK,
            JsonField.TEACHING,
            JsonField.FROM,
            JsonField.MOVE_MS,
            JsonField.CHOICES,
            JsonField.CHOICE_MS,
            JsonField.THINKING_MS,
            JsonField.ENDING);

    /** So that no sum of times can overflow. */
    private static final long LONGEST_MILLIS = Duration.ofDays(36_500).toMillis();

    private PlayJson() {}

    static PlayLog read(JsonInput in, UnknownFields unknown) throws IOException, RecordException {
        Map<JsonField, List<String>> words = new EnumMap<>(JsonField.class);
        Map<JsonField, List<Duration>> times = new EnumMap<>(JsonField.class);
        String clock = "";
        String ending = "";
        boolean teaching = false;
        int from = 0;
        Duration thinking = Duration.ZERO;
        JsonInput.Fields fields = in.fields(FIELDS, unknown);
        for (JsonField field = fields.next(); field != null; field = fields.next()) {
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
                times.getOrDefault(JsonField.CHOICE_MS, List.of()).iterator();
        List<PlayLog.Choice> choices = new ArrayList<>();
        for (String word : words.getOrDefault(JsonField.CHOICES, List.of())) {
            choices.add(new PlayLog.Choice(word, choiceTimes.hasNext() ? choiceTimes.next() : Duration.ZERO));
        }
        return new PlayLog(
                words.getOrDefault(JsonField.PLAYERS, List.of()),
                clock,
                teaching,
                from,
                times.getOrDefault(JsonField.MOVE_MS, List.of()),
                choices,
                thinking,
                ending);
    }

    static void write(PlayLog log, JsonOutput out, UnknownFields unknown) throws IOException {
        out.name(JsonField.PLAY).startObject(JsonLayout.Flow.COLUMN);
        writeWords(JsonField.PLAYERS, log.players(), out);
        out.text(JsonField.CLOCK, log.clock());
        out.flag(JsonField.TEACHING, log.teaching());
        if (log.from() != 0) {
            out.name(JsonField.FROM).number(log.from());
        }
        writeTimes(JsonField.MOVE_MS, log.moveTimes(), out);
        writeWords(
                JsonField.CHOICES,
                log.choices().stream().map(PlayLog.Choice::word).toList(),
                out);
        writeTimes(
                JsonField.CHOICE_MS,
                log.choices().stream().map(PlayLog.Choice::time).toList(),
                out);
        if (!log.thinking().isZero()) {
            out.name(JsonField.THINKING_MS).number(log.thinking().toMillis());
        }
        out.text(JsonField.ENDING, log.ending());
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

    private static void writeWords(JsonField field, List<String> words, JsonOutput out) throws IOException {
        if (!words.isEmpty()) {
            out.name(field).startArray(JsonLayout.Flow.ROW);
            for (String word : words) {
                out.text(word);
            }
            out.end();
        }
    }

    private static void writeTimes(JsonField field, List<Duration> times, JsonOutput out) throws IOException {
        if (!times.isEmpty()) {
            out.name(field).startArray(JsonLayout.Flow.ROW);
            for (Duration time : times) {
                out.number(time.toMillis());
            }
            out.end();
        }
    }
}
