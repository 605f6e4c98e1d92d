package fivefold.formats.yixin;

import fivefold.formats.tree.Damage;
import fivefold.formats.tree.Refusals;
import fivefold.formats.tree.Remarks;
import fivefold.game.Position;
import fivefold.game.study.Chapter;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.RecordSink;
import fivefold.records.RecordSource;
import fivefold.records.text.TextDecoder;
import fivefold.records.text.TextSample;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads a database twice: first to hold it to the limits and find its encoding, which needs no memory, then to keep it. */
final class DbReader {
    private final Remarks remarks = new Remarks(DbFormat.TEXT);
    private final Map<Integer, List<DbRow>> boards = new TreeMap<>();
    private final Unlinked unlinked = new Unlinked();

    private DbReader() {}

    static void read(RecordSource source, @Nullable Charset encoding, RecordSink sink)
            throws IOException, RecordException {
        TextDecoder decoder = survey(source, encoding, sink);
        DbReader reader = new DbReader();
        try (InputStream in = source.open()) {
            reader.collect(new DbRecords(in), decoder);
        } catch (Damage damage) {
            sink.damaged(damage.fault());
            if (reader.boards.isEmpty()) {
                return;
            }
        }
        decoder.finish();
        sink.accept(reader.link(sink));
    }

    private static TextDecoder survey(RecordSource source, @Nullable Charset chosen, RecordSink sink)
            throws IOException, RecordException {
        TextSample sample = new TextSample();
        Charset known = chosen;
        try (InputStream in = source.open()) {
            long moves = 0;
            for (DbRecords records = new DbRecords(in); records.next(); ) {
                moves += records.key().turns() > 0 ? 1 : 0;
                Refusals.checkMoves(moves);
                if (known == null) {
                    records.offerTo(sample);
                    known = records.declaresUtf8() ? StandardCharsets.UTF_8 : null;
                }
            }
            return sample.decoder(known, sink);
        } catch (Damage metAgainInTheSecondPass) {
            return sample.decoder(known, sink);
        }
    }

    private void collect(DbRecords records, TextDecoder decoder) throws IOException, RecordException, Damage {
        while (records.next()) {
            if (!records.declaresUtf8()) {
                add(records, decoder);
            }
        }
    }

    private void add(DbRecords records, TextDecoder decoder) {
        DbKey key = records.key();
        Runnable stray = () -> remarks.add("strayLabel", records::place);
        DbRow row = new DbRow(key, DbValue.of(records.figures(), records.text(decoder), stray));
        if (!key.isPlayable()) {
            unlinked.add(row);
            return;
        }
        row.value().labels().keySet().stream()
                .filter(cell -> DbKey.pointOf(cell, key.size()) == null)
                .forEach(cell -> stray.run());
        boards.computeIfAbsent(key.board(), board -> new ArrayList<>()).add(row);
    }

    /** A chapter for each rule and size, the largest first. */
    private Study link(RecordSink sink) {
        List<Chapter> chapters = new ArrayList<>();
        boards.values().stream()
                .sorted(Comparator.comparingInt(rows -> -rows.size()))
                .forEachOrdered(rows -> chapters.add(Linker.chapterOf(rows, unlinked::add)));
        if (chapters.isEmpty()) {
            chapters.add(Chapter.of(Position.empty(sink.preferredRule(), Position.DEFAULT_SIZE))
                    .withRuleAssumed(true));
        }
        unlinked.reportTo(sink);
        remarks.reportTo(sink);
        return new Study(chapters, unlinked.toExtras());
    }
}
