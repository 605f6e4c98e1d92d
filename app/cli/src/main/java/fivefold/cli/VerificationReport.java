package fivefold.cli;

import static java.util.Objects.requireNonNullElse;

import fivefold.game.Position;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.text.Messages;
import fivefold.prover.verify.Hole;
import fivefold.prover.verify.MoveVerdict;
import fivefold.prover.verify.Verification;
import fivefold.prover.words.ProofWords;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The answer of {@code verify}, for people and for programs. */
final class VerificationReport {
    private static final Messages TEXT = Messages.of(VerificationReport.class);
    private static final int HOLES_FOR_PEOPLE = 20;
    private static final int HOLES_FOR_PROGRAMS = 1000;

    private final Verification check;
    private final @Nullable Integer mostHoles;
    private final Duration time;

    VerificationReport(Verification check, @Nullable Integer mostHoles, Duration time) {
        this.check = check;
        this.mostHoles = mostHoles;
        this.time = time;
    }

    String json(List<Path> backups) {
        return new JsonObject()
                .put("status", check.status())
                .put("for", check.claim().attacker())
                .put("finished", check.isFinished())
                .put("plies", check.status() == Verification.Status.PROVEN ? check.plies() : null)
                .put("positions", check.positions())
                .put("holeCount", check.holeCount())
                .put(
                        "holes",
                        check.holes(requireNonNullElse(mostHoles, HOLES_FOR_PROGRAMS)).stream()
                                .map(hole -> new JsonObject()
                                        .put("moves", hole.moves())
                                        .put("kind", hole.kind())
                                        .put("likelihood", hole.likelihood()))
                                .toList())
                .put("timeMs", time.toMillis())
                .put("backups", backups)
                .toString();
    }

    String text() {
        List<String> lines = new ArrayList<>(List.of(ProofWords.of(check)));
        List<Hole> holes = check.holes(requireNonNullElse(mostHoles, HOLES_FOR_PEOPLE));
        holes.forEach(hole -> lines.add(TEXT.get("verify.hole", Notation.spaced(hole.moves()), ProofWords.of(hole))));
        int unlisted = check.holeCount() - holes.size();
        if (unlisted > 0) {
            lines.add(TEXT.get("verify.more", unlisted));
        }
        int depth = check.claim().branch().depth();
        int proofStart = firstProvenPly();
        if (!holes.isEmpty() && proofStart > depth) {
            lines.add(TEXT.get("verify.provenFrom", proofStart, Integer.toString(proofStart)));
        }
        lines.add(TEXT.get("verify.effort", check.positions(), time.toMillis() / 1000.0));
        return String.join("\n", lines);
    }

    /** A proof is often stored behind the moves that lead to it, which are not meant to be forced. -1 if not. */
    private int firstProvenPly() {
        Chapter chapter = check.claim().chapter();
        Position position = chapter.start();
        Node node = chapter.root();
        for (int ply = 0; node.childCount() == 1; ply++) {
            node = node.child(0);
            if (check.verdictOn(position, node.move()).kind() == MoveVerdict.Kind.PROVEN) {
                return position.toMove() == check.claim().attacker() ? ply : ply + 1;
            }
            position = position.play(node.move());
        }
        return -1;
    }
}
