package fivefold.formats.moves;

import fivefold.formats.games.GameDraft;
import fivefold.formats.games.GameDrafts;
import fivefold.formats.games.Sides;
import fivefold.formats.games.TextLine;
import fivefold.formats.games.TextLines;
import fivefold.formats.tree.Refusals;
import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Side;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes games of the passages of move text, and decides which text and which position go with which moves. */
final class MoveTextReader {
    private static final Messages TEXT = MoveTextFormat.TEXT;
    private static final int MOST_LINES_OF_COMMENT = 100;
    private static final int FEWEST_WORDS_OF_SENTENCE = 4;
    private static final Pattern COLOUR = Pattern.compile(Sides.NAME);

    private final Passages passages;
    private final GameDrafts games;
    private final TextHeading heading = new TextHeading();

    /** Text after numbered moves: a comment if the numbers go on, and else the next heading. */
    private final List<TextLine> between = new ArrayList<>();

    private Block block = new Block();
    private @Nullable HeldPosition held;
    private List<Move> lastGame = List.of();
    private long movesRead;
    private @Nullable TextLine address;
    private boolean anyGame;

    MoveTextReader(TextLines lines, GameDrafts games) {
        this.passages = new Passages(lines);
        this.games = games;
    }

    void read() throws IOException, RecordException {
        for (Passage next = passages.next(false);
                next != null;
                next = passages.next(!block.isEmpty() && between.isEmpty())) {
            if (next instanceof MoveLine moves) {
                takeMoves(moves);
            } else if (next instanceof Passage.Text text) {
                takeText(text.line());
            } else if (next instanceof Passage.Footer footer) {
                takeFooter(footer.lines());
            } else if (next instanceof Passage.Given given) {
                takeGiven(given);
            } else if (next instanceof Passage.Numbers numbers) {
                takeNumbers(numbers.line());
            }
        }
        endBlock();
        if (held != null) {
            release(held, held.after().size());
        }
        if (!anyGame && address != null) {
            throw address.fault(TEXT.get("link.noMoves"));
        }
        heading.reportUnused(games.sink());
    }

    private void takeText(TextLine line) throws RecordException {
        address = SiteLink.isAddress(line) ? line : address;
        if (block.isNumbered() && between.size() < MOST_LINES_OF_COMMENT) {
            between.add(line);
            return;
        }
        endBlock();
        if (held != null && held.after().size() == MOST_LINES_OF_COMMENT) {
            release(held, held.linesOwnedBefore(line.afterBlank(), heading.hasTitle()));
        }
        if (held != null) {
            held.after().add(line);
        } else {
            heading.add(line);
        }
    }

    /** The heading is given to a game when its block ends, so fields under one that has none yet can still join it. */
    private void takeFooter(List<TextLine> fields) throws RecordException {
        if (heading.hasTags() || block.grouping().games().size() > 1) {
            endBlock();
        }
        for (TextLine field : fields) {
            heading.add(field);
        }
        endBlock();
    }

    private void takeNumbers(TextLine line) throws IOException, RecordException {
        CountingOrigin origin = heading.origin();
        if (origin == null) {
            throw line.fault(TEXT.get("numbers.noOrigin"));
        }
        takeMoves(origin.movesOf(
                line, heading.size() > 0 ? heading.size() : games.sink().preferredSize()));
    }

    private void takeMoves(MoveLine line) throws IOException, RecordException {
        movesRead += line.moves().size();
        Refusals.checkMoves(movesRead);
        if (headsNextGame(line)) {
            endBlock();
            for (Note.At at : line.notes()) {
                heading.add(TextLine.of(line.number(), ((Note.Comment) at.note()).text(), true, false));
            }
            return;
        }
        if (!block.takes(line) || (!between.isEmpty() && !line.isNumbered())) {
            endBlock();
        } else if (!between.isEmpty()) {
            String comment = between.stream().map(TextLine::text).collect(Collectors.joining("\n"));
            block.add(MoveLine.of(between.get(0), List.of(new Note.Comment(comment)), ""));
            between.clear();
        }
        block.add(line);
        if (!line.score().isEmpty()) {
            endBlock();
        }
    }

    /** Whether a comment on a line of its own is set off from the moves above, and another game follows. */
    private boolean headsNextGame(MoveLine line) throws IOException, RecordException {
        if (!line.isAddition()
                || !line.afterBlank()
                || !line.score().isEmpty()
                || !line.notes().stream().allMatch(at -> at.note() instanceof Note.Comment)) {
            return false;
        }
        TextLine next = passages.peek();
        if (next == null) {
            return false;
        }
        MoveLine moves = LineParser.parse(next, Tokenizer.tokensOf(next.plain(), true), true);
        return moves == null
                ? !next.afterBlank()
                : !block.takes(moves) || (!moves.isNumbered() && !block.isAllNew(moves));
    }

    private void takeGiven(Passage.Given given) throws RecordException {
        SetUp setUp;
        try {
            setUp = given.setUp().get();
        } catch (GameException fault) {
            endBlock();
            games.sink().damaged(given.line().fault(fault.getMessage()));
            return;
        }
        boolean untitled =
                between.isEmpty() && !heading.hasTitle() && given.label().isEmpty();
        if (given.open() && untitled && setUp.arisesIn(block.isEmpty() ? lastGame : block.moves())) {
            // It only illustrates the game above.
            return;
        }
        endBlock();
        if (held != null) {
            release(held, held.linesOwnedBefore(given.line().afterBlank(), heading.hasTitle()));
        }
        given.warnings().forEach(games.sink()::warn);
        lastGame = List.of();
        held = new HeldPosition(
                given, setUp.turn() == null ? setUp.withTurn(heading.turn()) : setUp, new ArrayList<>());
        if (!given.open()) {
            release(held, 0);
        }
    }

    private void endBlock() throws RecordException {
        if (!block.isEmpty()) {
            Grouping grouping = block.grouping();
            if (!grouping.doubt().isEmpty()) {
                games.remark(TEXT, grouping.doubt(), block::place);
            }
            List<List<MoveLine>> parts = grouping.games();
            boolean used = held != null && joinToHeld(held, parts.get(0));
            if (!used || parts.size() > 1) {
                AssumedBoard board = GameBuilder.boardFor(heading.size(), block.moves().stream(), block::place, games);
                for (List<MoveLine> lines : parts.subList(used ? 1 : 0, parts.size())) {
                    build(SetUp.EMPTY, board, lines.get(0).label(), List.of(), lines, lines.get(0)::place);
                }
            }
            block = new Block();
        }
        for (TextLine line : between) {
            heading.add(line);
        }
        between.clear();
    }

    /** Makes one game of a position and the moves after it, if they lead to it or go on from it. */
    private boolean joinToHeld(HeldPosition position, List<MoveLine> lines) throws RecordException {
        MoveLine first = lines.get(0);
        List<Move> moves = lines.stream().flatMap(line -> line.moves().stream()).toList();
        SetUp setUp = position.setUp();
        if (setUp.arisesIn(moves)) {
            held = null;
            for (TextLine line : position.after()) {
                heading.add(line);
            }
            SetUp empty = new SetUp(setUp.size(), List.of(), List.of(), Side.BLACK, List.of(), setUp.rule());
            build(
                    empty,
                    boardFor(empty, moves, first::place),
                    TextLines.title(List.of(position.given().label(), first.label())),
                    List.of(),
                    lines,
                    first::place);
            return true;
        }
        boolean announced = position.announces(first);
        if (!announced && (position.isPartedFrom(first) || !position.leavesFree(moves))) {
            if (!position.isPartedFrom(first)) {
                games.remark(TEXT, "doubt.notFromPosition", first::place);
            }
            release(position, position.linesOwnedBefore(first.afterBlank(), heading.hasTitle()));
            return false;
        }
        if (!announced && setUp.everyMove().findAny().isPresent()) {
            games.remark(TEXT, "doubt.fromPosition", first::place);
        }
        held = null;
        build(position, position.after(), lines);
        return true;
    }

    /** Makes a game of the position alone. Of the lines after it, so many are its own, and the rest head the next. */
    private void release(HeldPosition position, int ownLines) throws RecordException {
        held = null;
        List<TextLine> own = position.after().subList(0, ownLines);
        List<TextLine> others =
                position.after().subList(ownLines, position.after().size());
        build(position, own, List.of());
        if (position.withTurnIn(own).turn() == null
                && position.withTurnIn(others).turn() != null) {
            games.remark(TEXT, "doubt.turn", position.given().line()::place);
        }
        for (TextLine line : others) {
            heading.add(line);
        }
    }

    private void build(HeldPosition position, List<TextLine> caption, List<MoveLine> lines) throws RecordException {
        TextLine line = position.given().line();
        SetUp setUp = position.withTurnIn(caption);
        List<Move> moves = lines.stream().flatMap(each -> each.moves().stream()).toList();
        List<String> comments = new ArrayList<>();
        for (TextLine text : caption) {
            if (!TextHeading.isWords(text)) {
                heading.add(text);
            } else if (!TextHeading.isOnlyTurn(text) && !TextHeading.announcesMoves(text.text())) {
                comments.add(text.text());
            }
        }
        try {
            build(setUp, boardFor(setUp, moves, line::place), position.given().label(), comments, lines, line::place);
        } catch (GameException fault) {
            games.sink().damaged(line.fault(fault.getMessage()));
        }
    }

    private void build(
            SetUp setUp,
            AssumedBoard board,
            String label,
            List<String> comments,
            List<MoveLine> lines,
            Supplier<String> place)
            throws RecordException {
        GameDraft game = GameBuilder.begin(setUp, board, place, games);
        heading.head(game, label, () -> games.remark(TEXT, "doubt.result", place));
        comments.forEach(game::introduce);
        if (setUp.equals(SetUp.EMPTY) && mayContinueLastGame(game.title(), lines)) {
            games.remark(TEXT, "doubt.titled", place);
        }
        if (!lines.isEmpty()) {
            LinePlayer.play(lines, board, game, games);
        }
        if (lines.isEmpty()
                || game.start().stoneCount() > 0
                || lines.stream().anyMatch(line -> !line.moves().isEmpty())) {
            game.finish();
            anyGame = true;
            lastGame = game.start().stoneCount() == 0 ? game.moves() : List.of();
        }
    }

    /**
     * Whether moves that share no point with the game before stand under a sentence, which may be a comment in that game,
     * or under the name of a colour, whose stones they may be.
     */
    private boolean mayContinueLastGame(String title, List<MoveLine> lines) {
        String words = TextLine.of(title).plain();
        if (lastGame.isEmpty()
                || (Tokenizer.wordsIn(words) < FEWEST_WORDS_OF_SENTENCE
                        && COLOUR.matcher(words).results().count() != 1)) {
            return false;
        }
        Set<Move> taken = Set.copyOf(lastGame);
        return lines.stream().allMatch(line -> !line.countsFromOne() && Collections.disjoint(taken, line.moves()));
    }

    private AssumedBoard boardFor(SetUp setUp, List<Move> moves, Supplier<String> place) {
        int size = setUp.size() > 0 ? setUp.size() : heading.size();
        return GameBuilder.boardFor(size, Stream.concat(setUp.everyMove(), moves.stream()), place, games);
    }
}
