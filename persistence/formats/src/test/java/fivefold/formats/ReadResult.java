package fivefold.formats;

import fivefold.game.Rule;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Notes;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import fivefold.records.RecordSink;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** All that a format hands over for some bytes. */
public final class ReadResult implements RecordSink {
    public final List<Study> studies = new ArrayList<>();
    public final List<String> warnings = new ArrayList<>();
    public final List<String> damage = new ArrayList<>();
    public long skipped;
    public Charset encoding;

    private ReadResult() {}

    public static ReadResult from(RecordFormat format, byte[] bytes) throws IOException, RecordException {
        ReadResult result = new ReadResult();
        format.read(() -> new ByteArrayInputStream(bytes), result);
        return result;
    }

    public static byte[] written(RecordFormat format, Study study) throws IOException, RecordException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        format.write(study, out, share -> {});
        return out.toByteArray();
    }

    /** The games of a collection as chapters. */
    public Study study() {
        return studies.get(0)
                .withChapters(studies.stream()
                        .flatMap(study -> study.chapters().stream())
                        .toList());
    }

    public Chapter chapter() {
        return studies.get(0).chapter(0);
    }

    /** The first tree on one line, such as {@code h8 (i9 j10) (g7)}. */
    public String tree() {
        return textOf(chapter().root()).strip();
    }

    /** The notes at a path of the first tree. */
    public Notes notesAt(int... path) {
        return chapter().root().at(NodePath.of(path)).notes();
    }

    public long count(Predicate<Node> wanted) {
        long count = 0;
        for (Chapter chapter : study().chapters()) {
            for (Node node : chapter.root().preorder()) {
                count += wanted.test(node) ? 1 : 0;
            }
        }
        return count;
    }

    public long moves() {
        return count(node -> true) - study().chapters().size();
    }

    private static String textOf(Node parent) {
        return parent.children().stream()
                .map(child -> (parent.childCount() > 1 ? " (%s%s)" : " %s%s").formatted(child.move(), textOf(child)))
                .collect(Collectors.joining());
    }

    @Override
    public Rule preferredRule() {
        return Rule.STANDARD;
    }

    @Override
    public void accept(Study study) {
        studies.add(study);
    }

    @Override
    public void warn(String message) {
        warnings.add(message);
    }

    @Override
    public void skipped(long moves) {
        skipped += moves;
    }

    @Override
    public void damaged(RecordException fault) {
        damage.add(fault.getMessage());
    }

    @Override
    public void decodedAs(Charset found) {
        encoding = found;
    }
}
