package fivefold.formats.rif;

import fivefold.formats.games.GameDrafts;
import fivefold.formats.games.TextLine;
import fivefold.formats.tree.Damage;
import fivefold.records.RecordException;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** A game element as it stands in the file, with numbers for its players and tournament. */
record RifGame(long line, Map<String, String> attributes, String moves, String info) {
    static RifGame read(Elements xml, GameDrafts games) throws IOException, RecordException, Damage {
        long line = xml.line();
        Map<String, String> attributes = xml.attributes();
        Map<String, String> texts = new HashMap<>();
        while (xml.enterChild()) {
            String name = xml.name();
            if ((name.equals("move") || name.equals("info")) && !texts.containsKey(name)) {
                texts.put(name, xml.text());
            } else {
                games.remark(RifFormat.TEXT, "unknownElement", () -> TextLine.place(line));
                xml.skip();
            }
        }
        return new RifGame(line, attributes, texts.getOrDefault("move", ""), texts.getOrDefault("info", ""));
    }

    String place() {
        return TextLine.place(line);
    }

    /** Removes an attribute, so that those which nothing understood are left; "" if there is none. */
    String take(String attribute) {
        return Objects.requireNonNullElse(attributes.remove(attribute), "");
    }
}
