package fivefold.formats.games;

import fivefold.formats.tree.Refusals;
import fivefold.game.Move;
import fivefold.game.Outcome;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.study.Chapter;
import fivefold.game.study.Extras;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Limits;
import fivefold.game.study.Node;
import fivefold.game.study.OpeningPlay;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.files.SourceRule;
import fivefold.study.edit.AssumedRule;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One game as it is read. It stops before the first move that cannot be played, and a warning says so. */
public final class GameDraft {
    private final GameDrafts games;
    private final Supplier<String> place;
    private final GameVariation line;
    private final Map<GameInfo.Tag, String> tags = new EnumMap<>(GameInfo.Tag.class);
    private final Map<String, String> extras = new LinkedHashMap<>();
    private Position start;
    private boolean ruleAssumed = true;
    private String title = "";
    private @Nullable Result result;
    private OpeningPlay opening = OpeningPlay.NONE;

    GameDraft(GameDrafts games, Position start, Supplier<String> place) {
        this.games = games;
        this.start = start;
        this.place = place;
        line = new GameVariation(games, start, place);
    }

    public Position start() {
        return start;
    }

    public GameVariation mainLine() {
        return line;
    }

    public void play(Move move) throws RecordException {
        line.play(move);
    }

    /**
     * Plays a point that is counted from 0 at the top left.
     *
     * @param written how the file spells it, should it be off the board
     */
    public void playFromTop(int x, int y, String written) throws RecordException {
        int size = start.size();
        if (x >= 0 && x < size && y >= 0 && y < size) {
            play(Point.of(x, size - 1 - y));
        } else {
            line.leaveOut(GameDrafts.TEXT.get("unplayable.numbers", Messages.excerpt(written)), false);
        }
    }

    /** The moves played so far. */
    public List<Move> moves() {
        return line.moves();
    }

    /** How the board says that the game ended, if it does. */
    public @Nullable Result resultOnBoard() {
        Outcome outcome = start.play(moves()).outcome();
        return outcome == null ? null : outcome.result();
    }

    /** Adds a line to the comment on the last move. */
    public void comment(String text) {
        line.comment(text);
    }

    /** Adds a line to the comment on the game as a whole. */
    public void introduce(String text) {
        line.comment(0, text);
    }

    /** The rule that the file names. */
    public void rule(Rule rule) {
        start = rule == start.rule() ? start : start.withRule(rule);
        ruleAssumed = false;
    }

    /** A better guess than the user's usual rule, unless the file names one. */
    public void assume(Rule rule) {
        start = ruleAssumed ? start.withRule(rule) : start;
    }

    public String title() {
        return title;
    }

    public void title(String text) {
        title = text;
    }

    public void tag(GameInfo.Tag tag, String text) {
        boolean isDate = tag == GameInfo.Tag.DATE && !text.isEmpty();
        tags.put(tag, isDate ? games.date(text, place) : text);
    }

    /** Of two results that differ, the later stands. */
    public void result(@Nullable Result recorded) {
        if (result != null && recorded != null && result != recorded) {
            games.remark(GameDrafts.TEXT, "result.twice", place);
        }
        result = recorded;
    }

    /** The opening rule, the swaps, and the fifth moves that were offered besides the one that was played. */
    public void opening(String rule, List<Integer> swaps, List<Point> rejected) {
        List<Point> offers = List.of();
        if (!rejected.isEmpty()) {
            Stream<Point> played =
                    moves().size() > 4 && moves().get(4) instanceof Point fifth ? Stream.of(fifth) : Stream.empty();
            offers = Stream.concat(played, rejected.stream()).distinct().toList();
        }
        opening = new OpeningPlay(rule, swaps, offers);
    }

    /** Names the opening rule, and leaves the swaps as they are. */
    public void openingRule(String name) {
        opening = new OpeningPlay(name, opening.swaps(), opening.offers(), opening.twoAdded());
    }

    /** Notes that the players changed colours after the last move. */
    public void swap() {
        List<Integer> swaps = Stream.concat(opening.swaps().stream(), Stream.of(start.stoneCount() + line.ply()))
                .distinct()
                .toList();
        opening = new OpeningPlay(opening.rule(), swaps, opening.offers(), opening.twoAdded());
        if (opening.rule().equals("swap2") && swaps.contains(5)) {
            twoAdded();
        }
    }

    /** Notes that the fourth and fifth stone were added under Swap2. It follows {@link #opening}. */
    public void twoAdded() {
        opening = new OpeningPlay(opening.rule(), opening.swaps(), opening.offers(), true);
    }

    /** Keeps a field that the model has no place for, under a key that begins with the format's id and a colon. */
    public void keep(String key, String value) {
        if (!value.isEmpty()) {
            extras.put(key, value);
        }
    }

    /** Hands the game over, and counts the moves left out as skipped. */
    public void finish() throws RecordException {
        games.sink().skipped(line.leftOut());
        finishAsForfeited();
    }

    /** As {@link #finish}, for formats in which an illegal move ends the game: what follows is no part of it. */
    public void finishAsForfeited() throws RecordException {
        Node tree = line.finish();
        requireFits(title);
        for (String text : tags.values()) {
            requireFits(text);
        }
        GameInfo info = new GameInfo(tags, result, opening);
        Chapter chapter = new Chapter(
                title,
                start,
                ruleAssumed,
                info.equals(GameInfo.NONE) ? GameInfo.NONE : info,
                tree,
                extras.isEmpty() ? Extras.NONE : new Extras(extras));
        if (AssumedRule.endsAgainstItsResult(chapter)
                && AssumedRule.endsAgainstItsResult(SourceRule.settled(chapter))) {
            games.remark(GameDrafts.TEXT, "result.againstBoard", place);
        }
        games.sink().accept(Study.of(chapter));
    }

    private void requireFits(String text) throws RecordException {
        if (!Limits.fitsComment(text)) {
            throw Refusals.textTooLong(place.get());
        }
    }
}
