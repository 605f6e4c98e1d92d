package fivefold.plugins;

import static java.util.Objects.requireNonNull;

import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.RecordSink;
import fivefold.study.edit.ForeignResults;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.Deque;

/** Takes from a plug-in only trees whose moves can be played, which all the rest of Fivefold takes on trust. */
record CheckingSink(RecordSink sink, Callbacks ours) implements RecordSink {
    private record Visit(Position before, Node node) {}

    @Override
    public Rule preferredRule() {
        return sink.preferredRule();
    }

    @Override
    public int preferredSize() {
        return sink.preferredSize();
    }

    @Override
    public void accept(Study study) {
        study.chapters().forEach(CheckingSink::playThrough);
        Study taken = ForeignResults.asClaims(study);
        ours.run(() -> sink.accept(taken));
    }

    @Override
    public void warn(String message) {
        sink.warn(requireNonNull(message));
    }

    @Override
    public void skipped(long moves) {
        sink.skipped(moves);
    }

    @Override
    public void damaged(RecordException fault) {
        sink.damaged(requireNonNull(fault));
    }

    @Override
    public void decodedAs(Charset encoding) {
        sink.decodedAs(encoding);
    }

    private static void playThrough(Chapter chapter) {
        Deque<Visit> pending = new ArrayDeque<>();
        chapter.root().children().forEach(child -> pending.push(new Visit(chapter.start(), child)));
        while (!pending.isEmpty()) {
            Visit visit = pending.pop();
            Position after = visit.before.play(visit.node.move());
            visit.node.children().forEach(child -> pending.push(new Visit(after, child)));
        }
    }
}
