package fivefold.session.proof;

import fivefold.game.GameException;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.text.Ids;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps the unfinished positions of the queue in the settings, which are written at every change. */
final class StoredQueue {
    private static final String GROUP = "prover";
    private static final Setting<String> VERSION = Setting.text(GROUP + ".version", "1");

    private final Settings settings;
    private Map<String, String> written = Map.of();

    StoredQueue(Settings settings) {
        this.settings = settings;
    }

    /** Passes over an entry that is damaged, and over a later release's queue. */
    List<ProofJob> read() {
        List<ProofJob> jobs = new ArrayList<>();
        int count = isReadable() ? settings.list(GROUP).size() : 0;
        for (int index = 0; index < count; index++) {
            ProofJob job = read(GROUP + "." + index);
            if (job != null && job.position().outcome() == null) {
                jobs.add(job);
            }
        }
        written = entriesOf(jobs);
        return jobs;
    }

    void write(List<ProofJob> jobs) {
        Map<String, String> entries = entriesOf(jobs);
        if (!entries.equals(written) && isReadable()) {
            written = entries;
            settings.replaceGroup(GROUP, entries);
        }
    }

    private boolean isReadable() {
        return settings.get(VERSION).equals(VERSION.fallback());
    }

    private @Nullable ProofJob read(String key) {
        Rule rule = Ids.find(Rule.class, text(key + ".rule"));
        Side first = Ids.find(Side.class, text(key + ".first"));
        int size = number(key + ".size");
        if (rule == null || first == null || size < Position.MIN_SIZE || size > Position.MAX_SIZE) {
            return null;
        }
        try {
            Position start = Position.setUp(
                    rule,
                    size,
                    Notation.parsePoints(text(key + ".black")),
                    Notation.parsePoints(text(key + ".white")),
                    first);
            int chapter = number(key + ".chapter");
            int chapters = Math.max(chapter + 1, number(key + ".chapters"));
            return new ProofJob(
                    new RecordLine(start, Notation.parseMoves(text(key)), chapter, chapters),
                    new ProofJob.RecordName(text(key + ".name"), text(key + ".file")));
        } catch (GameException damaged) {
            return null;
        }
    }

    private static Map<String, String> entriesOf(List<ProofJob> jobs) {
        Map<String, String> entries = new HashMap<>();
        for (int index = 0; index < jobs.size(); index++) {
            String key = GROUP + "." + index;
            RecordLine line = jobs.get(index).line();
            entries.put(VERSION.key(), VERSION.fallback());
            entries.put(key, Notation.spaced(line.moves()));
            entries.put(key + ".rule", Ids.of(line.start().rule()));
            entries.put(key + ".size", Integer.toString(line.start().size()));
            entries.put(key + ".black", Notation.spaced(line.start().stones(Side.BLACK)));
            entries.put(key + ".white", Notation.spaced(line.start().stones(Side.WHITE)));
            entries.put(key + ".first", Ids.of(line.start().toMove()));
            entries.put(key + ".chapter", Integer.toString(line.chapter()));
            entries.put(key + ".chapters", Integer.toString(line.chapters()));
            entries.put(key + ".name", jobs.get(index).record().name());
            entries.put(key + ".file", jobs.get(index).record().file());
        }
        return entries;
    }

    private String text(String key) {
        return settings.get(Setting.text(key));
    }

    private int number(String key) {
        return settings.get(Setting.number(key, 0, 0, Integer.MAX_VALUE - 1));
    }
}
