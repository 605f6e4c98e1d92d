package fivefold.formats.csv;

import fivefold.formats.games.GameDraft;
import fivefold.formats.games.GameDrafts;
import fivefold.formats.games.GameField;
import fivefold.formats.games.Sides;
import fivefold.formats.games.TextLine;
import fivefold.formats.games.TextLines;
import fivefold.formats.games.Wording;
import fivefold.formats.moves.MoveCell;
import fivefold.formats.spreadsheet.SheetCells;
import fivefold.formats.tree.Refusals;
import fivefold.game.GameException;
import fivefold.game.Point;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Limits;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A row of a sheet under its header, which is one game or position. */
record CsvRow(Header header, List<String> cells, long number) {
    private static final Messages TEXT = CsvFormat.TEXT;
    private static final Pattern RULING = Pattern.compile("[-:=\\s]*+|```");
    private static final Pattern POINTS = Pattern.compile("(?:[a-z]\\d\\d?+[\\s,;、]*+)++");
    private static final Pattern POINT_FIRST = Pattern.compile("[a-z]\\d");
    private static final Pattern DAY_NUMBER = Pattern.compile("[2-6]\\d{4}");
    private static final LocalDate DAY_ZERO = LocalDate.of(1899, 12, 30);
    private static final Pattern DECORATED_NUMBER = Pattern.compile("\\d{1,3}(?:\\.0++|(?:\\.\\d++)?E\\+0\\d)");
    private static final Pattern NOTHING = Pattern.compile("[-–—?*]*+|n/?a|null|none|unknown");

    /** Hands the game over, or tells the sink why the row is none. */
    void read(GameDrafts games) throws IOException, RecordException {
        if (cells.stream().allMatch(RULING.asMatchPredicate()) || cells.equals(header.names())) {
            return;
        }
        if (!cells.stream().allMatch(Limits::fitsComment)) {
            throw Refusals.textTooLong(place());
        }
        if (isNoGame()) {
            games.remark(TEXT, "noGame", this::place);
            return;
        }
        try {
            checkWidth();
            GameDraft game = start().play(games);
            describe(game, games);
            game.finish();
        } catch (GameException fault) {
            games.sink().damaged(new RecordException(place(), fault.getMessage()));
        }
    }

    /** A note or a total has neither moves nor two players. A game that was forfeited has no moves, but has those. */
    private boolean isNoGame() {
        boolean alone = cells.stream().filter(cell -> !cell.isEmpty()).count() == 1;
        boolean movesAnywhere = cells.stream().anyMatch(Header::holdsMoves);
        return !movesAnywhere
                && !hasStones()
                && (moves().isEmpty()
                        ? isEmpty(GameField.BLACK) || isEmpty(GameField.WHITE)
                        : alone
                                && !POINT_FIRST
                                        .matcher(TextLine.of(moves()).plain())
                                        .lookingAt());
    }

    /** Cells that have shifted would be read as what they are not. */
    private void checkWidth() {
        int last = Header.lastNamed(header.names());
        int needed = header.columns()
                .getOrDefault(GameField.MOVES, header.columns().getOrDefault(GameField.WHITE, List.of(0)))
                .get(0);
        if (cells.size() <= needed
                || (!movesSpill() && Header.lastNamed(cells) >= header.names().size())) {
            throw new GameException(TEXT.get("width", cells.size(), last + 1, String.valueOf(header.separator())));
        }
    }

    private MoveCell start() {
        TextLine moves = TextLine.of(number, moves(), false, false);
        int size = isEmpty(GameField.SIZE) ? 0 : Wording.sizeOf(plainNumber(get(GameField.SIZE)));
        return hasStones()
                ? new MoveCell(moves, size, stonesIn(GameField.BLACK), stonesIn(GameField.WHITE), turn())
                : new MoveCell(moves, size, List.of(), List.of(), Side.BLACK);
    }

    /** Beside moves, the columns of the colours hold names, unless they hold several points or a turn is given. */
    private boolean hasStones() {
        boolean expected = !header.columns().containsKey(GameField.MOVES)
                || header.columns().containsKey(GameField.TURN);
        return Stream.of(GameField.BLACK, GameField.WHITE)
                .map(side -> TextLine.of(get(side)).plain())
                .anyMatch(cell -> expected
                        ? POINT_FIRST.matcher(cell).lookingAt()
                        : POINTS.matcher(cell).matches() && Header.holdsMoves(cell));
    }

    private List<Point> stonesIn(GameField side) {
        return isEmpty(side) ? List.of() : Notation.parsePoints(get(side));
    }

    private @Nullable Side turn() {
        String text = TextLine.of(get(GameField.TURN)).plain();
        Side side = Sides.named(text) != null ? Sides.named(text) : Sides.turnIn(text);
        if (side == null && !isEmpty(GameField.TURN)) {
            throw new GameException(TEXT.get("turn", Messages.excerpt(text)));
        }
        return side;
    }

    private void describe(GameDraft game, GameDrafts games) {
        // Where no name of a column is known, the cells may still tell the reader which game it is.
        boolean unnamed = header.columns().keySet().equals(Set.of(GameField.MOVES));
        game.title(
                unnamed
                        ? TextLines.title(cells.subList(
                                0,
                                header.columns()
                                        .getOrDefault(GameField.MOVES, List.of(0))
                                        .get(0)))
                        : get(GameField.TITLE));
        game.introduce(get(GameField.COMMENT));
        for (GameField field : header.columns().keySet()) {
            GameInfo.Tag tag = field.tag();
            if (tag != null && !((field == GameField.BLACK || field == GameField.WHITE) && hasStones())) {
                game.tag(
                        tag,
                        field == GameField.DATE
                                ? date()
                                : field == GameField.ROUND ? plainNumber(get(field)) : get(field));
            }
        }
        describeResult(game, games);
        Rule rule = Wording.ruleOf(get(GameField.RULE));
        if (rule != null) {
            game.rule(rule);
        } else if (!isEmpty(GameField.RULE)) {
            game.keep("csv:rule", get(GameField.RULE));
            games.remark(TEXT, "unknownRule", this::place);
        }
        game.openingRule(Wording.openingOf(get(GameField.RULE)));
        keepOtherColumns(game, games);
    }

    private void describeResult(GameDraft game, GameDrafts games) {
        GameField field = isEmpty(GameField.RESULT) ? GameField.WINNER : GameField.RESULT;
        if (isEmpty(field)) {
            return;
        }
        String text = get(field);
        Result named = Wording.resultByName(text, get(GameField.BLACK), get(GameField.WHITE));
        Result result = named != null ? named : Wording.resultInWords(text);
        if (result != null) {
            game.result(result);
        } else {
            game.keep("csv:result", text);
            games.remark(TEXT, "unknownResult", this::place);
        }
    }

    private void keepOtherColumns(GameDraft game, GameDrafts games) {
        Set<Integer> known =
                header.columns().values().stream().flatMap(List::stream).collect(Collectors.toSet());
        int end = Math.min(
                cells.size(),
                movesSpill() ? Header.lastNamed(header.names()) : header.names().size());
        for (int i = 0; i < end; i++) {
            if (!known.contains(i) && !cells.get(i).isEmpty()) {
                String name = header.names().get(i);
                game.keep(
                        "csv:" + (name.isEmpty() || header.names().indexOf(name) < i ? name + (i + 1) : name),
                        cells.get(i));
                if (Header.holdsMoves(cells.get(i))
                        && POINTS.matcher(TextLine.of(cells.get(i)).plain()).matches()) {
                    games.remark(TEXT, "otherMoves", this::place);
                }
            }
        }
    }

    /** A spreadsheet may give a date as its number of days. */
    private String date() {
        String text = get(GameField.DATE);
        return DAY_NUMBER.matcher(text).matches()
                ? DAY_ZERO.plusDays(Long.parseLong(text)).toString()
                : text;
    }

    /** A whole number without the point or the exponent that a spreadsheet gives it; other text as it is. */
    private static String plainNumber(String text) {
        return DECORATED_NUMBER.matcher(text).matches()
                ? new BigDecimal(text).stripTrailingZeros().toPlainString()
                : text;
    }

    private String moves() {
        List<Integer> columns = header.columns().getOrDefault(GameField.MOVES, List.of());
        IntStream indices = movesSpill()
                ? IntStream.range(columns.get(0), cells.size())
                : columns.stream().mapToInt(i -> i);
        return indices.mapToObj(this::cell).collect(Collectors.joining(" ")).strip();
    }

    /** Whether the moves come last, so that unquoted commas between them do no harm. */
    private boolean movesSpill() {
        return List.of(Header.lastNamed(header.names())).equals(header.columns().get(GameField.MOVES));
    }

    private boolean isEmpty(GameField field) {
        return NOTHING.matcher(TextLine.of(get(field)).plain()).matches();
    }

    private String get(GameField field) {
        List<Integer> columns = header.columns().get(field);
        return columns == null ? "" : cell(columns.get(0));
    }

    private String cell(int column) {
        return column < cells.size()
                ? SheetCells.unguarded(TextLine.of(cells.get(column)).text())
                : "";
    }

    private String place() {
        return TextLine.place(number);
    }
}
