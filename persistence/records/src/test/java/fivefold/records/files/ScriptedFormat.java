package fivefold.records.files;

import fivefold.game.study.Study;
import fivefold.records.RecordFormat;
import fivefold.records.RecordSink;
import fivefold.records.RecordSource;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/** A plug-in's format, which does what a test tells it to. Its identifier is also its extension. */
record ScriptedFormat(String id, Match match, Consumer<RecordSink> reading, Writing writing) implements RecordFormat {
    interface Writing {
        void to(OutputStream out) throws IOException;
    }

    static ScriptedFormat reading(String id, Match match, Consumer<RecordSink> reading) {
        return new ScriptedFormat(id, match, reading, OutputStream::flush);
    }

    static ScriptedFormat writing(String id, Writing writing) {
        return new ScriptedFormat(id, Match.NO, sink -> {}, writing);
    }

    @Override
    public String name() {
        return id;
    }

    @Override
    public List<String> extensions() {
        return List.of(id);
    }

    @Override
    public Match recognize(byte[] head) {
        return match;
    }

    @Override
    public void read(RecordSource source, RecordSink sink) {
        reading.accept(sink);
    }

    @Override
    public void write(Study study, OutputStream out, DoubleConsumer progress) throws IOException {
        writing.to(out);
    }
}
