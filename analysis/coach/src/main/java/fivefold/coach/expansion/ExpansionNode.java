package fivefold.coach.expansion;

import static java.util.Objects.requireNonNull;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.rules.Threats;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Glyph;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Score;
import fivefold.game.symmetry.Symmetries;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.study.text.ScoreWords;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A move of the growing tree. Scores are for the side that makes it. */
final class ExpansionNode {
    private static final Messages TEXT = Messages.of(ExpansionNode.class);
    private static final double DUBIOUS = 0.12;
    private static final double MISTAKE = 0.25;
    private static final int MOVES_OF_A_LINE = 6;

    private final @Nullable ExpansionNode parent;
    private final Position position;
    /** The same move in the user's tree, if that has it. */
    private final @Nullable Node own;

    private final int ply;
    /** How far its line strays from the best moves. The least goes first. */
    private final int strays;

    private final List<ExpansionNode> children = new ArrayList<>();
    /** What the search of the parent found. */
    private final Candidate found;

    private @Nullable Evaluation search;
    /** Whether it is one of the first moves that a glance suggests. */
    private boolean tempting;

    /** Whether it was added only because the moves before it had all failed. */
    private boolean lastResort;

    private ExpansionNode(
            @Nullable ExpansionNode parent, Position position, @Nullable Node own, int strays, Candidate found) {
        this.parent = parent;
        this.position = position;
        this.own = own;
        this.ply = parent == null ? 0 : parent.ply + 1;
        this.strays = strays;
        this.found = found;
    }

    static ExpansionNode root(Position position, Node own) {
        return new ExpansionNode(null, position, own, 0, Candidate.unscored(Point.of(0, 0)));
    }

    @Nullable
    ExpansionNode parent() {
        return parent;
    }

    Position position() {
        return position;
    }

    int ply() {
        return ply;
    }

    int strays() {
        return strays;
    }

    /** The user's own moves here. */
    List<Point> ownMoves() {
        return own == null
                ? List.of()
                : own.children().stream()
                        .map(Node::move)
                        .filter(Point.class::isInstance)
                        .map(Point.class::cast)
                        .filter(point -> Threats.isAllowed(position, position.toMove(), point))
                        .toList();
    }

    /** The moves that have been added, and their mirror images. */
    Set<Point> taken() {
        return children.stream()
                .flatMap(child -> Symmetries.twinsOf(position, child.found.move()).stream())
                .collect(Collectors.toSet());
    }

    int childCount() {
        return children.size();
    }

    /** A proof is not grown further: its line is added as it is. */
    boolean canGrow() {
        return position.outcome() == null && !(found.score() instanceof Score.Proven);
    }

    void searched(Evaluation evaluation) {
        search = evaluation;
    }

    void tempts(Set<Point> moves) {
        children.forEach(child -> child.tempting = moves.contains(child.found.move()));
    }

    ExpansionNode add(Candidate line, int rank) {
        int index = own == null ? -1 : own.indexOf(line.move());
        ExpansionNode child = new ExpansionNode(
                this,
                position.play(line.move()),
                index < 0 ? null : requireNonNull(own).child(index),
                strays + rank,
                line);
        children.add(child);
        return child;
    }

    ExpansionNode addLastResort(Candidate line) {
        ExpansionNode child = add(line, 0);
        child.lastResort = true;
        return child;
    }

    /** Whether every move that was added has turned out lost, while the search did not prove the position lost. */
    boolean isRefuted() {
        return !children.isEmpty()
                && !isProvenLost()
                && children.stream().allMatch(child -> isLost(child.backedUp().score()));
    }

    /** Whether the latest search, which covers all moves not yet added, found that they all lose. */
    private boolean isProvenLost() {
        Candidate best = search == null ? null : search.best();
        return best == null || isLost(best.score());
    }

    /** The move with the score and the line of the best play below it, unless that is only claimed. */
    Candidate backedUp() {
        Candidate reply = children.stream()
                .map(ExpansionNode::backedUp)
                .max(Comparator.comparing(Candidate::score))
                .orElse(null);
        if (reply == null || reply.score() instanceof Score.Claimed || (isLost(reply.score()) && !isProvenLost())) {
            return found;
        }

        return new Candidate(
                Stream.concat(Stream.of(found.move()), reply.pv().stream()).toList(),
                reply.score().beforeReply(),
                reply.depth() + 1);
    }

    /** The tree below the root, best moves first. */
    Node toNode() {
        return toNode(Move.PASS, Notes.NONE);
    }

    private Node toNode(Move move, Notes notes) {
        if (search == null || children.isEmpty()) {
            boolean proven = found.score() instanceof Score.Proven;
            return Node.of(
                    move,
                    notes,
                    proven ? Node.chain(found.pv().subList(1, found.pv().size())) : List.of());
        }
        List<ExpansionNode> ranked = ranked();
        List<Candidate> lines =
                ranked.stream().map(child -> brief(child.backedUp())).toList();
        Evaluation backed = new Evaluation(search.engine(), lines.get(0).depth(), search.nodes(), Duration.ZERO, lines);
        return Node.of(
                move,
                isRefuted() ? notes : notes.withAnalysis(backed),
                ranked.stream()
                        .map(child -> child.toNode(
                                child.found.move(), child.verdict(lines.get(0).score())))
                        .toList());
    }

    /** The user's own moves get no glyph and no comment. */
    private Notes verdict(Score best) {
        Candidate line = backedUp();
        double loss = best.winRate() - line.score().winRate();
        if (own != null || isLost(best)) {
            return Notes.NONE;
        }
        if (isLost(line.score()) && line.pv().size() > 1) {
            String comment = TEXT.get(
                    tempting ? "trap" : "refuted",
                    Words.of(position.toMove()),
                    line.pv().get(1));
            return Notes.NONE.withGlyph(Glyph.BLUNDER).withComment(comment);
        }
        if (loss >= DUBIOUS && line.score() instanceof Score.Claimed claim) {
            return Notes.NONE
                    .withGlyph(Glyph.MISTAKE)
                    .withComment(Words.sentence(
                            ScoreWords.claim(claim, position.toMove().opponent())));
        }
        return loss < DUBIOUS ? Notes.NONE : Notes.NONE.withGlyph(loss < MISTAKE ? Glyph.DUBIOUS : Glyph.MISTAKE);
    }

    /** A last resort that failed too teaches nothing, and is often far from the play. */
    private List<ExpansionNode> ranked() {
        return children.stream()
                .filter(child -> !child.lastResort || !isLost(child.backedUp().score()))
                .sorted(Comparator.comparing(
                                (ExpansionNode child) -> child.backedUp().score())
                        .reversed())
                .toList();
    }

    private static Candidate brief(Candidate line) {
        return !(line.score() instanceof Score.Estimate)
                ? line
                : new Candidate(
                        line.pv().subList(0, Math.min(MOVES_OF_A_LINE, line.pv().size())),
                        new Score.Estimate(
                                line.score().value(), Math.round(line.score().winRate() * 1e3) / 1e3),
                        line.depth());
    }

    static boolean isLost(Score score) {
        return score instanceof Score.Proven proven && !proven.isWin();
    }
}
