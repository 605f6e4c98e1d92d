package fivefold.session.proof;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.study.Score;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.prover.search.Survey;
import fivefold.prover.verify.MoveVerdict;
import fivefold.prover.verify.Verification;
import fivefold.scene.BoardText;
import fivefold.scene.ProofMark;
import fivefold.scene.ProofMarks;
import fivefold.session.events.Signal;
import fivefold.session.records.Document;
import fivefold.session.records.TreeSize;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.study.library.Continuation;
import fivefold.study.text.ScoreWords;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out what a record's board shows of proofs: a running search's survey, or else verdicts and sizes. For the UI thread. */
public final class ProofBoard {
    private static final Messages TEXT = Messages.of(ProofBoard.class);

    private final Signal changed = new Signal();
    private final ProofQueue queue;
    private final Verdicts verdicts;
    private final Settings settings;

    ProofBoard(ProofQueue queue, Verdicts verdicts, Settings settings) {
        this.queue = queue;
        this.verdicts = verdicts;
        this.settings = settings;
        queue.changed().listen(changed::fire);
        verdicts.changed().listen(changed::fire);
    }

    public Signal changed() {
        return changed;
    }

    /** Whether a search is drawn on the board, whose figures the engine's could be mistaken for. */
    public boolean showsSearch(Document document) {
        return surveyOf(document) != null;
    }

    public ProofMarks marksOf(Document document) {
        Survey survey = surveyOf(document);
        return survey != null ? ofSearch(survey) : document.hidesScores() ? ProofMarks.NONE : ofTree(document);
    }

    private @Nullable Survey surveyOf(Document document) {
        return document.hidesScores() ? null : queue.surveyOf(document.position());
    }

    private ProofMarks ofSearch(Survey survey) {
        Position position = survey.position();
        boolean attacking = position.toMove() == survey.attacker();
        Side side = settings.get(Setting.PERSPECTIVE).side(position.toMove());
        Map<Point, ProofMark> marks = new HashMap<>();
        survey.moves().forEach((move, tried) -> {
            if (move instanceof Point point && position.foulAt(point) == null) {
                double rate = side == survey.attacker() ? tried.winRate() : 1 - tried.winRate();
                boolean chosen = survey.line().indexOf(point) == 0;
                marks.put(
                        point,
                        tried.state() == (attacking ? Survey.State.FAILED : Survey.State.WON)
                                ? new ProofMark.Refuted()
                                : new ProofMark.Estimated(ScoreWords.percent(new Score.Estimate(0, rate)), chosen));
            }
        });
        return new ProofMarks(
                marks, Map.of(), TEXT.get(attacking ? "legend.attacks" : "legend.defences", Words.of(side)));
    }

    private ProofMarks ofTree(Document document) {
        Position position = document.position();
        List<Verification> sources = verdicts.sourcesFor(document);
        List<Continuation> continuations = document.continuations().all();
        Map<Point, ProofMark> marks = new HashMap<>();
        sources.stream()
                .limit(1)
                .forEach(own -> unanswered(own, position).forEach(hole -> marks.put(hole, new ProofMark.Holes())));
        for (Continuation next : continuations) {
            ProofMark mark = Verdicts.markOf(sources, position, next.point());
            if (mark != null) {
                marks.put(next.point(), mark);
            }
        }
        boolean claims = continuations.stream()
                .anyMatch(next -> !marks.containsKey(next.point()) && BoardText.claimOf(next.signpost()) != null);
        boolean sized = claims
                || !marks.isEmpty()
                || TreeSize.isLibrary(document.now().chapter().root());
        Map<Point, Long> sizes = continuations.stream()
                .filter(next -> sized && next.kind() != Continuation.Kind.TWIN && next.movesBelow() > 0)
                .collect(Collectors.toMap(Continuation::point, Continuation::movesBelow));
        return new ProofMarks(marks, sizes, legend(marks.values(), claims));
    }

    private static Stream<Point> unanswered(Verification check, Position position) {
        boolean mayHaveHoles = position.toMove() != check.claim().attacker()
                && check.reaches(position)
                && check.pliesFrom(position) == 0;
        return !mayHaveHoles
                ? Stream.empty()
                : position.freePoints().stream()
                        .filter(point -> check.verdictOn(position, point).kind() == MoveVerdict.Kind.HOLES);
    }

    private static String legend(Collection<ProofMark> marks, boolean claims) {
        List<String> parts = new ArrayList<>();
        for (Side side : Side.values()) {
            if (marks.stream().anyMatch(mark -> mark instanceof ProofMark.Proven proven && proven.winner() == side)) {
                parts.add(TEXT.get("legend.proven", Words.of(side)));
            }
        }
        if (marks.contains(new ProofMark.Holes())) {
            parts.add(TEXT.get("legend.holes"));
        }
        if (claims) {
            parts.add(TEXT.get("legend.claims"));
        }
        return String.join(" · ", parts);
    }
}
