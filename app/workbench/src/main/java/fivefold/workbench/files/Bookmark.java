package fivefold.workbench.files;

import fivefold.game.edit.Cursor;
import fivefold.game.study.NodePath;
import fivefold.game.study.Study;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A file that was open when Fivefold last closed, and where its cursor stood. */
record Bookmark(Path file, List<Integer> place) {
    private static final Pattern FORM = Pattern.compile("(\\d{1,9}+(?:\\.\\d{1,9}+)*+) (.+)", Pattern.DOTALL);

    /** The place is the chapter's index, then the index of each move. */
    static Bookmark of(Path file, Cursor cursor) {
        IntStream place = IntStream.concat(
                IntStream.of(cursor.chapter()), Arrays.stream(cursor.path().indices()));
        return new Bookmark(file, place.boxed().toList());
    }

    /** Nothing, for text that is no bookmark. */
    static Stream<Bookmark> parse(String text) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches()) {
            return Stream.empty();
        }
        List<Integer> place =
                Arrays.stream(parts.group(1).split("\\.")).map(Integer::valueOf).toList();
        return RecentFiles.parse(parts.group(2)).map(file -> new Bookmark(file, place));
    }

    String text() {
        return place.stream().map(String::valueOf).collect(Collectors.joining(".")) + " " + file;
    }

    /** As much of the place as the study has: it may have changed since, or been closed unsaved. */
    Cursor cursorIn(Study study) {
        int[] moves = place.stream().skip(1).mapToInt(Integer::intValue).toArray();
        return new Cursor(place.get(0), NodePath.of(moves)).within(study);
    }
}
