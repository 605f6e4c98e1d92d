package fivefold.engine.external;

import static java.util.Objects.requireNonNullElse;

import fivefold.engine.Analysis;
import fivefold.engine.Request;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Score;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** What an engine has said about one position so far. Blocks are trusted before free text. */
final class SearchReports {
    private static final String INFO = "INFO ";

    private final String engine;
    private final Position position;
    private final Request request;
    private final InfoBlocks blocks;
    private final MessageParser remarks;

    SearchReports(String engine, Position position, Request request) {
        this.engine = engine;
        this.position = position;
        this.request = request;
        blocks = new InfoBlocks(engine, position);
        remarks = new MessageParser(engine, position);
    }

    /** Says whether the line brought a new result. */
    boolean read(String line) {
        if (line.regionMatches(true, 0, INFO, 0, INFO.length())) {
            return blocks.read(line.substring(INFO.length()).strip());
        }
        // Not only after MESSAGE: a stray control byte can break such a line in two.
        return remarks.read(line) && blocks.lines().isEmpty();
    }

    /** The result so far; it has no lines until the engine has named a move. */
    Analysis soFar(Duration time) {
        Point best = remarks.best();
        return analysis(
                blocks.lines().isEmpty() && best != null ? List.of(remarks.lineOf(best)) : blocks.lines(), time);
    }

    /** The result, led by the move that the engine chose. */
    Analysis ending(Point move, Duration time) {
        List<Candidate> reported = blocks.lines();
        Candidate remarked = remarks.lineOf(move);
        Candidate chosen = requireNonNullElse(blocks.lineOf(move), remarked);
        if (isClaimedWin(remarked) && !isClaimedWin(chosen)) {
            // Rapfi takes a win from its database after the last block, and tells of it only in a message.
            chosen = remarked;
        } else if (!reported.isEmpty() && reported.get(0).move().equals(move)) {
            return analysis(reported, time);
        }
        if (!reported.isEmpty()) {
            // It overtook the leader in a depth that was cut short, so it is at least as good.
            Candidate leader = reported.get(0);
            boolean behind = !chosen.isScored() || chosen.score().compareTo(leader.score()) < 0;
            Score score = behind && leader.score() instanceof Score.Estimate ? leader.score() : chosen.score();
            chosen = new Candidate(chosen.pv(), score, leader.depth());
        }
        Stream<Candidate> others = reported.stream().filter(line -> !line.move().equals(move));
        return analysis(Stream.concat(Stream.of(chosen), others).toList(), time);
    }

    private static boolean isClaimedWin(Candidate line) {
        return line.score() instanceof Score.Claimed claim && claim.isWin();
    }

    private Analysis analysis(List<Candidate> lines, Duration time) {
        List<Candidate> shown = lines.stream()
                .filter(line -> AllowedMoves.allows(position, request, line.move()))
                .limit(request.lines())
                .toList();
        int depth = shown.isEmpty() ? 0 : Math.max(1, shown.get(0).depth());
        return new Analysis(
                position, new Evaluation(engine, depth, Math.max(blocks.nodes(), remarks.nodes()), time, shown));
    }
}
