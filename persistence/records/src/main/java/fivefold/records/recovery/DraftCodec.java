package fivefold.records.recovery;

import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.study.Chapter;
import fivefold.game.study.Extras;
import fivefold.game.study.Node;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.json.JsonPieces;
import fivefold.study.edit.Cursor;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The content of a frame: a draft, written as its difference from the one before it, or from nothing. */
final class DraftCodec {
    private static final List<Chapter> PLACEHOLDER =
            List.of(Chapter.of(Position.empty(Rule.FREESTYLE, Position.DEFAULT_SIZE)));

    private DraftCodec() {}

    static void write(@Nullable Draft before, Draft after, FrameOutput out) throws IOException, RecordException {
        out.text(after.name());
        writeSource(after.source(), out);
        out.flag(after.unsaved());
        out.number(after.cursor().chapter());
        out.path(after.cursor().path());

        Study cover = after.study().withChapters(PLACEHOLDER);
        boolean sameCover = before != null && cover.equals(before.study().withChapters(PLACEHOLDER));
        out.bytes(sameCover ? new byte[0] : JsonPieces.write(cover));
        writeHeadings(chaptersOf(before), chaptersOf(after), out);
        TreeDifference.write(trunkOf(before), trunkOf(after), out);
    }

    static Draft read(@Nullable Draft before, FrameInput in) throws IOException, RecordException {
        String name = in.text();
        Draft.Source source = readSource(in);
        boolean unsaved = in.flag();
        Cursor cursor = new Cursor(in.number(), in.path());

        byte[] json = in.bytes();
        Study cover = json.length == 0 && before != null ? before.study() : JsonPieces.readStudy(json);
        List<Chapter> headings = readHeadings(chaptersOf(before), in);
        Node trunk = TreePatch.apply(trunkOf(before), in);
        FrameInput.require(trunk.childCount() == headings.size());
        Study study = cover.withChapters(IntStream.range(0, headings.size())
                .mapToObj(index -> headings.get(index).withRoot(trunk.child(index)))
                .toList());
        return new Draft(name, source, unsaved, study, cursor.within(study));
    }

    private static void writeSource(Draft.@Nullable Source source, FrameOutput out) throws IOException {
        out.flag(source != null);
        if (source != null) {
            Charset encoding = source.encoding();
            // A URI names the same bytes under any locale.
            out.text(source.file().toUri().toString());
            out.text(source.stamp());
            out.text(source.format());
            out.text(encoding == null ? "" : encoding.name());
        }
    }

    private static Draft.@Nullable Source readSource(FrameInput in) throws IOException {
        if (!in.flag()) {
            return null;
        }
        Path file = Path.of(URI.create(in.text()));
        String stamp = in.text();
        String format = in.text();
        String encoding = in.text();
        boolean known = !encoding.isEmpty() && Charset.isSupported(encoding);
        return new Draft.Source(file, stamp, format, known ? Charset.forName(encoding) : null);
    }

    /** Counts the headings that stay at the front and at the back, and spells out those between. */
    private static void writeHeadings(List<Chapter> before, List<Chapter> after, FrameOutput out)
            throws IOException, RecordException {
        int most = Math.min(before.size(), after.size());
        int front = 0;
        while (front < most && haveSameHeading(before.get(front), after.get(front))) {
            front++;
        }
        int back = 0;
        while (front + back < most
                && haveSameHeading(before.get(before.size() - 1 - back), after.get(after.size() - 1 - back))) {
            back++;
        }
        out.number(front);
        out.number(back);
        List<Chapter> between = after.subList(front, after.size() - back).stream()
                .map(DraftCodec::heading)
                .toList();
        out.bytes(between.isEmpty() ? new byte[0] : JsonPieces.write(new Study(between, Extras.NONE)));
    }

    private static List<Chapter> readHeadings(List<Chapter> before, FrameInput in) throws IOException, RecordException {
        List<Chapter> headings = new ArrayList<>(before.subList(0, in.number()));
        List<Chapter> back = before.subList(before.size() - in.number(), before.size());
        byte[] between = in.bytes();
        if (between.length > 0) {
            headings.addAll(JsonPieces.readStudy(between).chapters());
        }
        headings.addAll(back);
        return headings;
    }

    @SuppressWarnings("ReferenceEquality") // a collection may have a hundred thousand chapters, nearly all untouched
    private static boolean haveSameHeading(Chapter one, Chapter other) {
        return one == other || heading(one).equals(heading(other));
    }

    /** All of a chapter but its moves. The start's notes stay, as the chapter's unknown fields may lie within them. */
    private static Chapter heading(Chapter chapter) {
        return chapter.withRoot(chapter.root().withChildren(List.of()));
    }

    /** One tree for the whole study, whose branches are the chapters' roots. */
    private static Node trunkOf(@Nullable Draft draft) {
        return Node.EMPTY_ROOT.withChildren(
                chaptersOf(draft).stream().map(Chapter::root).toList());
    }

    private static List<Chapter> chaptersOf(@Nullable Draft draft) {
        return draft == null ? List.of() : draft.study().chapters();
    }
}
