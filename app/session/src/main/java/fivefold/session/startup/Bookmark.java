package fivefold.session.startup;

import fivefold.game.study.NodePath;
import fivefold.game.study.Study;
import fivefold.session.files.RecentFiles;
import fivefold.session.records.Document;
import fivefold.session.records.StoredFile;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.study.edit.Cursor;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A tab of the last run.
 *
 * @param place the chapter's index, then the index of each move
 * @param journal the identifier of its journal; empty if its file held all of it
 * @param encoding the name of the encoding that its file was read in; may be empty
 * @param stamp of the file that was read in that encoding
 */
public record Bookmark(@Nullable Path file, List<Integer> place, String journal, String encoding, String stamp) {
    private static final String GROUP = "open";
    private static final Pattern FORM = Pattern.compile("(\\d{1,9}+(?:\\.\\d{1,9}+)*+)(?: (.+))?", Pattern.DOTALL);

    static Bookmark of(Document document, @Nullable String journal) {
        Cursor cursor = document.kept().cursor();
        IntStream place = IntStream.concat(
                IntStream.of(cursor.chapter()), Arrays.stream(cursor.path().indices()));
        StoredFile file = document.file().stored();
        Charset encoding = document.file().origin().encoding();
        return new Bookmark(
                document.file().path(),
                place.boxed().toList(),
                Objects.toString(journal, ""),
                encoding == null ? "" : encoding.name(),
                encoding == null || file == null ? "" : file.stamp());
    }

    /** Passes over what a damaged settings file has made no bookmark. */
    static List<Bookmark> load(Settings settings) {
        List<String> texts = settings.list(GROUP);
        return IntStream.range(0, texts.size())
                .boxed()
                .flatMap(index ->
                        parse(texts.get(index), part -> settings.get(Setting.text(GROUP + "." + index + "." + part))))
                .toList();
    }

    static void store(List<Bookmark> bookmarks, Settings settings) {
        Map<String, String> entries = new HashMap<>();
        for (int index = 0; index < bookmarks.size(); index++) {
            Bookmark bookmark = bookmarks.get(index);
            String key = GROUP + "." + index;
            entries.put(key, bookmark.text());
            entries.put(key + ".journal", bookmark.journal);
            entries.put(key + ".encoding", bookmark.encoding);
            entries.put(key + ".stamp", bookmark.stamp);
        }
        entries.values().removeIf(String::isEmpty);
        settings.replaceGroup(GROUP, entries);
    }

    /** Tells this tab from the others. Empty for a blank board, which is not worth bringing back. */
    String key() {
        return Objects.toString(file, journal);
    }

    /** As much of the place as the study has: it may have changed since, or been closed unsaved. */
    public Cursor cursorIn(Study study) {
        int[] moves = place.stream().skip(1).mapToInt(Integer::intValue).toArray();
        return new Cursor(place.get(0), NodePath.of(moves)).within(study);
    }

    /** The encoding that the user chose over the detected one. The choice does not outlast a change to the file. */
    public @Nullable Charset correctionOf(@Nullable Charset detected, @Nullable StoredFile onDisk) {
        if (onDisk == null || !onDisk.stamp().equals(stamp)) {
            return null;
        }
        try {
            Charset chosen = Charset.forName(encoding);
            return chosen.equals(detected) ? null : chosen;
        } catch (IllegalArgumentException unknown) {
            return null;
        }
    }

    private String text() {
        return place.stream().map(String::valueOf).collect(Collectors.joining(".")) + (file == null ? "" : " " + file);
    }

    private static Stream<Bookmark> parse(String text, UnaryOperator<String> part) {
        Matcher words = FORM.matcher(text);
        if (!words.matches()) {
            return Stream.empty();
        }
        List<Integer> place =
                Arrays.stream(words.group(1).split("\\.")).map(Integer::valueOf).toList();
        Path file = Stream.ofNullable(words.group(2))
                .flatMap(RecentFiles::parse)
                .findAny()
                .orElse(null);
        return Stream.of(new Bookmark(file, place, part.apply("journal"), part.apply("encoding"), part.apply("stamp")))
                .filter(bookmark -> !bookmark.key().isEmpty());
    }
}
