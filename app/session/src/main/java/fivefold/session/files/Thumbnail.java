package fivefold.session.files;

import fivefold.game.Position;
import fivefold.game.study.Chapter;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.records.RecordException;
import fivefold.records.files.Progress;
import fivefold.records.files.Reading;
import fivefold.records.files.RecordFiles;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the listing shows of a file beside its name.
 *
 * @param board the end of the first chapter's main line, or its first question; null if the file was not read
 */
public record Thumbnail(@Nullable Position board, String heading, String facts) {
    private static final Messages TEXT = Messages.of(Thumbnail.class);

    /** A larger file, or an archive, could keep all the others waiting. */
    private static final long LARGEST_BYTES = 2 << 20;

    public static final Thumbnail NONE = new Thumbnail(null, "", "");

    /** Reads the file, so it is not for the UI thread. */
    public static Thumbnail of(FolderEntry entry, RecordFiles files, Reading how) {
        String name = entry.name().toLowerCase(Locale.ROOT);
        if (entry.bytes() > LARGEST_BYTES
                || RecordFiles.ARCHIVES.stream().anyMatch(archive -> name.endsWith("." + archive))) {
            return new Thumbnail(null, "", TEXT.get("size", Math.max(0.1, entry.bytes() / 1048576.0)));
        }
        try {
            return of(files.read(entry.path(), how, Progress.NONE).study());
        } catch (RecordException unreadable) {
            return new Thumbnail(null, "", TEXT.get("notRead"));
        }
    }

    private static NodePath beforeAnswers(Chapter chapter) {
        NodePath end = chapter.mainLineEnd();
        int depth = 0;
        for (Node node = chapter.root(); depth < end.depth() && node.notes().question() == null; node = node.child(0)) {
            depth++;
        }
        return end.prefix(depth);
    }

    private static Thumbnail of(Study study) {
        Chapter first = study.chapter(0);
        Position end = first.positionAt(beforeAnswers(first));
        int chapters = study.chapters().size();
        String facts = Stream.of(
                        Words.board(end),
                        chapters > 1 ? TEXT.get("chapters", chapters) : TEXT.get("moves", study.moveCount()),
                        chapters > 1 ? "" : Words.points(first.info().result()),
                        first.info().get(GameInfo.Tag.DATE))
                .filter(fact -> !fact.isEmpty())
                .collect(Collectors.joining(" · "));
        return new Thumbnail(end, first.heading(), facts);
    }
}
