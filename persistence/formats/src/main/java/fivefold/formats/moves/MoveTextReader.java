package fivefold.formats.moves;

import fivefold.formats.games.Game;
import fivefold.formats.games.Games;
import fivefold.formats.games.Line;
import fivefold.formats.games.Lines;
import fivefold.formats.games.Scores;
import fivefold.formats.tree.Refusals;
import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Result;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sorts the lines of move text into headings, moves, stones and links, and makes games of them. */
final class MoveTextReader {
    private static final Messages TEXT = MoveTextFormat.TEXT;
    private static final int MOST_LINES_OF_COMMENT = 100;

    private final Lines lines;
    private final Games games;
    private final Heading heading = new Heading();

    /** Text after numbered moves: a comment if the numbers go on, and else the next heading. */
    private final List<Line> between = new ArrayList<>();

    private Block block = new Block();
    private long movesRead;
    private @Nullable Line address;
    private boolean anyGame;

    MoveTextReader(Lines lines, Games games) {
        this.lines = lines;
        this.games = games;
    }

    void read() throws IOException, RecordException {
        for (Line line = lines.next(); line != null; line = lines.next()) {
            take(line);
        }
        endBlock();
        if (!anyGame && address != null) {
            throw address.fault(TEXT.get("link.noMoves"));
        }
        heading.reportUnused(games.sink());
    }

    private void take(Line line) throws IOException, RecordException {
        if (Stones.opens(line)) {
            String text = Stones.gather(line, lines);
            takeDiagram(line, "", () -> Stones.parse(text));
            return;
        }
        List<Link> links = Link.in(line);
        for (Link link : links) {
            takeDiagram(line, link.label(), link::diagram);
        }
        if (links.isEmpty()) {
            MoveLine moves = LineParser.parse(line, !block.isEmpty() && between.isEmpty());
            if (moves == null) {
                takeText(line);
            } else {
                takeMoves(moves);
            }
        }
    }

    private void takeText(Line line) throws RecordException {
        address = Link.isAddress(line) ? line : address;
        if (block.isNumbered() && between.size() < MOST_LINES_OF_COMMENT) {
            between.add(line);
        } else {
            endBlock();
            heading.add(line);
        }
    }

    private void takeMoves(MoveLine line) throws RecordException {
        movesRead += line.moves().size();
        Refusals.checkMoves(movesRead);
        if (!block.takes(line) || (!between.isEmpty() && !line.isNumbered())) {
            endBlock();
        } else if (!between.isEmpty()) {
            block.comment(between.stream().map(Line::text).collect(Collectors.joining("\n")));
            between.clear();
        }
        block.add(line);
        if (!line.score().isEmpty()) {
            endBlock();
        }
    }

    private void endBlock() throws RecordException {
        if (!block.isEmpty()) {
            Grouping grouping = block.grouping();
            if (!grouping.doubt().isEmpty()) {
                games.remark(TEXT, grouping.doubt(), block::place);
            }
            Board board = boardFor(0, block.moves(), block::place);
            for (List<MoveLine> parts : grouping.games()) {
                build(parts, board);
            }
            block = new Block();
        }
        for (Line line : between) {
            heading.add(line);
        }
        between.clear();
    }

    private void build(List<MoveLine> parts, Board board) throws RecordException {
        MoveLine first = parts.get(0);
        Game game = games.begin(board.size(), first::place);
        heading.head(game, first.label());
        int count = 0;
        boolean miscounted = false;
        MoveLine last = first;
        for (MoveLine line : parts) {
            last = line;
            for (MoveLine.Numeral numeral : line.numbers()) {
                miscounted |= !numeral.fitsAfter(count) && !(count == 0 && line.isListItem());
            }
            play(line, board, game);
            count += line.moves().size();
            if (!line.fault().isEmpty()) {
                break;
            }
        }
        if (!last.fault().isEmpty() || last.dangles()) {
            String reason = last.fault().isEmpty() ? TEXT.get("cut.number") : last.fault();
            games.sink().damaged(new RecordException(last.place(), reason));
        } else if (miscounted) {
            games.remark(TEXT, "doubt.numbers", first::place);
        }
        if (count > 0) {
            game.finish();
            anyGame = true;
        }
    }

    private void play(MoveLine line, Board board, Game game) throws RecordException {
        for (Move move : line.moves()) {
            game.play(board.placed(move));
        }
        if (!line.comment().isEmpty()) {
            game.comment(line.comment());
            games.remark(TEXT, "text.comment", line::place);
        }
        if (line.hasSigns()) {
            games.remark(TEXT, "text.signs", line::place);
        }
        Result result = Scores.resultOf(line.score());
        if (result != null) {
            game.result(result);
        }
    }

    private void takeDiagram(Line line, String label, Supplier<Diagram> source) throws RecordException {
        endBlock();
        try {
            Diagram diagram = source.get();
            Board board = boardFor(diagram.size(), diagram.everyMove(), line::place);
            Game game = games.begin(diagram.start(games.sink().preferredRule(), board), line::place);
            heading.head(game, label);
            for (Move move : diagram.moves()) {
                game.play(board.placed(move));
            }
            if (!diagram.leftOut().isEmpty()) {
                String parts = Line.excerpt(String.join(", ", diagram.leftOut()));
                games.sink().warn(TEXT.get("link.partsLeftOut", line.place(), parts));
            }
            game.finish();
            anyGame = true;
        } catch (GameException fault) {
            games.sink().damaged(line.fault(fault.getMessage()));
        }
    }

    private Board boardFor(int ownSize, Stream<Move> moves, Supplier<String> place) {
        if (ownSize > 0 || heading.size() > 0) {
            return new Board(ownSize > 0 ? ownSize : heading.size(), false);
        }
        int preferred = games.sink().preferredSize();
        Board board = Board.holding(moves, preferred);
        if (board.skipsI()) {
            games.remark(TEXT, "doubt.columnI", place);
        } else if (board.size() != preferred) {
            games.sink().warn(TEXT.get("size.grown", preferred, place.get(), board.size()));
        }
        return board;
    }
}
