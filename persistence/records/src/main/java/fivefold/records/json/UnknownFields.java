package fivefold.records.json;

import fivefold.game.GameException;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Extras;
import fivefold.game.study.Judgement;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The fields of one object that this release does not know, on their way into or out of the {@link Extras} of the
 * study, chapter or move that the object is part of. There, a key such as {@code json:info/#elo} is the path to the
 * object and the field's name, and the text is its JSON. Other keys belong to other formats.
 */
final class UnknownFields {
    private static final String OURS = "json:";

    private final Map<String, String> all;
    private final String path;

    private UnknownFields(Map<String, String> all, String path) {
        this.all = all;
        this.path = path;
    }

    static UnknownFields collect() {
        return new UnknownFields(new LinkedHashMap<>(), OURS);
    }

    static UnknownFields of(Extras extras) {
        return new UnknownFields(extras.fields(), OURS);
    }

    UnknownFields in(JsonField field) {
        return in(field.key());
    }

    UnknownFields in(int index) {
        return in(Integer.toString(index));
    }

    /** The effort is part of the path, so that what was said of one analysis never passes to the one replacing it. */
    UnknownFields in(Evaluation analysis) {
        return in(JsonField.ANALYSIS.key() + "@" + analysis.depth() + "," + analysis.nodes());
    }

    /** The same for a judgement. */
    UnknownFields in(Judgement judgement) {
        return in(JsonField.REVIEW.key() + "@" + judgement.effort().depth() + ","
                + judgement.played().score().value());
    }

    private UnknownFields in(String step) {
        return new UnknownFields(all, path + step + "/");
    }

    /** Takes over what was collected apart. */
    void adopt(UnknownFields collected) {
        collected.all.forEach((key, json) -> all.put(path + key.substring(OURS.length()), json));
    }

    void keep(String name, JsonInput in) throws IOException, RecordException {
        String key = path + "#" + name;
        if (all.containsKey(key)) {
            throw in.fault("field.twice", Messages.excerpt(name));
        }
        all.put(key, JsonOutput.copyOfValue(in));
    }

    void readForeign(JsonInput in) throws IOException, RecordException {
        all.putAll(in.texts(UnknownFields::requireForeign));
    }

    /** Text under one of our own keys is written out as JSON, so it must not come from anywhere but the parser. */
    private static String requireForeign(String key) {
        if (key.startsWith(OURS)) {
            throw new GameException(Json.TEXT.get("foreign.reserved", OURS));
        }
        return key;
    }

    Extras toExtras() {
        return all.isEmpty() ? Extras.NONE : new Extras(all);
    }

    /** Whether this object, and every object inside it, has none. */
    boolean isEmpty() {
        return all.isEmpty() || all.keySet().stream().noneMatch(key -> key.startsWith(path));
    }

    void write(JsonOutput out) throws IOException {
        String prefix = path + "#";
        for (Map.Entry<String, String> field : all.entrySet()) {
            if (field.getKey().startsWith(prefix)) {
                out.name(field.getKey().substring(prefix.length())).json(field.getValue());
            }
        }
    }

    void writeForeign(JsonOutput out) throws IOException, RecordException {
        Map<String, String> foreign = new LinkedHashMap<>(all);
        foreign.keySet().removeIf(key -> key.startsWith(OURS));
        out.texts(JsonField.FOREIGN_FIELDS, foreign);
    }
}
