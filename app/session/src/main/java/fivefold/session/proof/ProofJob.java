package fivefold.session.proof;

import fivefold.game.Position;
import fivefold.game.notation.Notation;
import fivefold.game.study.Node;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.prover.search.Conclusion;
import fivefold.prover.verify.Verification;
import fivefold.prover.words.ProofWords;
import fivefold.session.records.Document;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A position in the {@link ProofQueue}. For the UI thread. */
public final class ProofJob {
    private static final Messages TEXT = Messages.of(ProofJob.class);

    private final RecordLine line;
    private final Position position;
    private RecordName record;
    private @Nullable Document document;
    private State state = State.STOPPED;
    private @Nullable Conclusion conclusion;
    private String news = "";

    /** Where it stands. */
    public enum State {
        WAITING,
        RUNNING,
        STOPPED,
        /** Nothing is left to try. */
        EXHAUSTED,
        /** Its proof is not in a record yet. */
        PROVEN,
        ADDED
    }

    /** Tells a record again once it has been closed: by its file, or by its name if it has none. */
    record RecordName(String name, String file) {
        static RecordName of(Document document) {
            return new RecordName(
                    document.name(), Objects.toString(document.file().path(), ""));
        }
    }

    ProofJob(RecordLine line, RecordName record) {
        this.line = line;
        this.position = line.position();
        this.record = record;
    }

    public State state() {
        return state;
    }

    /** Such as "game.json: h8 i9 g8". */
    public String title() {
        return TEXT.get(
                "job.title",
                record.name,
                line.moves().isEmpty() ? TEXT.get("job.start") : Notation.spaced(line.moves()));
    }

    /** A word or two. */
    public String status() {
        Verification proof = conclusion == null ? null : conclusion.verification();
        return proof != null ? TEXT.get("job.won", Words.of(proof.claim().attacker())) : TEXT.nameOf(state);
    }

    /** Whole sentences. */
    public String summary() {
        return state == State.PROVEN
                ? Words.sentences(news, TEXT.get("job.notAdded"))
                : news.isEmpty() ? TEXT.get("job.notBegun") : news;
    }

    RecordLine line() {
        return line;
    }

    Position position() {
        return position;
    }

    RecordName record() {
        return record;
    }

    @Nullable
    Document document() {
        return document;
    }

    @Nullable
    Node proof() {
        return conclusion == null ? null : conclusion.proof();
    }

    void set(State other) {
        state = other;
    }

    void tell(String words) {
        news = words;
    }

    void conclude(Conclusion found) {
        conclusion = found;
        news = ProofWords.of(found);
    }

    void belongTo(Document other) {
        document = other;
        record = RecordName.of(other);
    }

    /** Lets go of a record that was closed, and takes it again when it is opened. Returns whether it has just done that. */
    boolean follow(List<Document> open) {
        Document before = document;
        document = before != null && open.contains(before)
                ? before
                : open.stream().filter(this::isRecord).findFirst().orElse(null);
        record = document == null ? record : RecordName.of(document);
        return document != null && !document.equals(before);
    }

    /** The names of records without a file are used again, so such a one must also have the line. */
    private boolean isRecord(Document other) {
        return RecordName.of(other).equals(record)
                && (!record.file.isEmpty() || line.isWrittenIn(other.kept().study()));
    }
}
