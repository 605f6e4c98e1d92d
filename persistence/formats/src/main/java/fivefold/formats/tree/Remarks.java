package fivefold.formats.tree;

import fivefold.game.text.Messages;
import fivefold.records.RecordSink;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Gathers what a reader has to tell, so that a thing which happens a million times is said once. */
public final class Remarks {
    private final Messages text;
    private final Map<String, Remark> remarks = new LinkedHashMap<>();

    private static final class Remark {
        private final String firstPlace;
        private long count;

        Remark(String firstPlace) {
            this.firstPlace = firstPlace;
        }
    }

    public Remarks(Messages text) {
        this.text = text;
    }

    /** Notes one more case of the message with this key. */
    public void add(String key, Supplier<String> place) {
        remarks.computeIfAbsent(key, first -> new Remark(place.get())).count++;
    }

    public void reportTo(RecordSink sink) {
        remarks.forEach((key, remark) ->
                sink.warn(Refusals.TEXT.get("remark", text.get(key), remark.count, remark.firstPlace)));
    }
}
