package fivefold.formats.lfz084;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import fivefold.formats.games.GameDrafts;
import fivefold.formats.games.TextFormat;
import fivefold.game.GameException;
import fivefold.game.study.Chapter;
import fivefold.game.study.Extras;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import fivefold.records.RecordSink;
import fivefold.records.text.Texts;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/** JSON with a list of {@code puzzles}, and the {@code defaultSettings} for what each of them leaves unsaid. */
@Component(service = RecordFormat.class)
public final class ProblemSetFormat extends TextFormat {
    static final Messages TEXT = Messages.of(ProblemSetFormat.class);

    private static final Pattern OPENING = Pattern.compile(
            "\\s*+\\{\\s*+(?:\"link\"\\s*+:\\s*+\"[^\"]*+\"\\s*+,\\s*+)?\"(?:defaultSettings|puzzles)\"");
    private static final Pattern FIELD_OF_A_RECORD = Pattern.compile("\"(?:version|chapters|moves|setup)\"\\s*+:");
    private static final JsonFactory FACTORY =
            JsonFactory.builder().enable(JsonReadFeature.ALLOW_TRAILING_COMMA).build();

    public ProblemSetFormat() {
        this(null);
    }

    private ProblemSetFormat(@Nullable Charset encoding) {
        super("lfz084", TEXT, "json", encoding);
    }

    @Override
    public RecordFormat withEncoding(Charset other) {
        return new ProblemSetFormat(other);
    }

    @Override
    public Match recognize(byte[] head) {
        String text = Texts.ofHead(head);
        return OPENING.matcher(text).lookingAt()
                        && !FIELD_OF_A_RECORD.matcher(text).find()
                ? Match.CERTAIN
                : Match.NO;
    }

    @Override
    protected void read(Reader text, GameDrafts games) throws IOException {
        Map<String, List<String>> defaults = new HashMap<>();
        List<Map<String, List<String>>> problems = new ArrayList<>();
        try (JsonParser json = FACTORY.createParser(text)) {
            json.nextToken();
            while (json.nextToken() == JsonToken.FIELD_NAME) {
                String field = json.currentName();
                if (json.nextToken() == JsonToken.START_ARRAY && field.equals("puzzles")) {
                    while (json.nextToken() != JsonToken.END_ARRAY) {
                        problems.add(fields(json));
                    }
                } else if (field.equals("defaultSettings")) {
                    defaults.putAll(fields(json));
                } else {
                    json.skipChildren();
                }
            }
        } catch (JsonProcessingException malformed) {
            JsonLocation place = malformed.getLocation();
            games.sink()
                    .damaged(new RecordException(
                            place == null ? "" : TEXT.get("line", place.getLineNr()), TEXT.get("malformed")));
        }
        deliver(problems, defaults, games.sink());
    }

    private static void deliver(
            List<Map<String, List<String>>> problems, Map<String, List<String>> defaults, RecordSink sink) {
        List<Chapter> chapters = new ArrayList<>();
        List<String> leftOut = new ArrayList<>();
        for (int index = 0; index < problems.size(); index++) {
            ProblemFields problem = new ProblemFields(problems.get(index), defaults);
            try {
                if (!problem.isCover()) {
                    chapters.add(problem.chapter(index + 1));
                }
            } catch (GameException unfit) {
                leftOut.add(TEXT.get("leftOut", index + 1, unfit.getMessage()));
            }
        }
        if (!chapters.isEmpty()) {
            leftOut.forEach(sink::warn);
            sink.accept(new Study(chapters, Extras.NONE));
        } else if (!leftOut.isEmpty()) {
            sink.damaged(new RecordException(leftOut.get(0)));
        }
    }

    /** An object's values as texts, of which a list has several. The picture of a cover is not kept. */
    private static Map<String, List<String>> fields(JsonParser json) throws IOException {
        Map<String, List<String>> fields = new HashMap<>();
        if (!json.isExpectedStartObjectToken()) {
            json.skipChildren();
            return fields;
        }
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            String field = json.currentName();
            List<String> texts = new ArrayList<>();
            if (json.nextToken() == JsonToken.START_ARRAY) {
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    texts.add(json.skipChildren().getValueAsString(""));
                }
            } else if (!field.equals("image")) {
                texts.add(json.skipChildren().getValueAsString(""));
            }
            json.skipChildren();
            fields.put(field, texts);
        }
        return fields;
    }
}
