package fivefold.session.files;

import fivefold.game.Move;
import fivefold.game.Result;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.GameInfo;
import fivefold.game.text.Folding;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.session.tasks.Pending;
import fivefold.session.tasks.Scheduler;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The games of a collection as rows that can be searched and sorted. */
public final class GameList {

    private static final Messages TEXT = Messages.of(GameList.class);
    private static final Map<String, Result> RESULTS =
            Map.of("1-0", Result.BLACK, "0-1", Result.WHITE, "1/2", Result.DRAW, "1/2-1/2", Result.DRAW);
    private static final int OPENING_MOVES = 12;

    private final List<Row> rows;
    private final List<Column> columns;

    /** What is shown of a game. */
    public enum Column {
        NUMBER,
        TITLE,
        BLACK,
        WHITE,
        RESULT,
        EVENT,
        DATE,
        MOVES,
        OPENING
    }

    /** A game and its number in the file, counted from 1. */
    public record Row(int number, Chapter game, int moves, String searchable) {
        /** A result is asked for as a whole, since "1-0" is also a part of "2021-03". */
        boolean has(String word) {
            return RESULTS.containsKey(word) ? game.info().result() == RESULTS.get(word) : searchable.contains(word);
        }

        public String cell(Column column) {
            GameInfo info = game.info();
            return switch (column) {
                case NUMBER -> Integer.toString(number);
                case TITLE -> game.title();
                case BLACK -> info.get(GameInfo.Tag.BLACK);
                case WHITE -> info.get(GameInfo.Tag.WHITE);
                case RESULT -> Words.points(info.result());
                case EVENT -> info.get(GameInfo.Tag.EVENT);
                case DATE -> info.get(GameInfo.Tag.DATE);
                case MOVES -> Integer.toString(moves);
                case OPENING -> Notation.spaced(opening(game.mainLine()));
            };
        }
    }

    GameList(List<Chapter> games) {
        rows = IntStream.range(0, games.size())
                .mapToObj(index -> row(index + 1, games.get(index)))
                .toList();
        columns = usedColumns();
    }

    /** It reads every game, in the background. */
    public static Pending<GameList> make(String name, List<Chapter> games, Scheduler scheduler) {
        return scheduler.run(TEXT.get("pick.listing", name), progress -> new GameList(games));
    }

    public int size() {
        return rows.size();
    }

    /** The columns that have something, and titles if they differ. The moves stand in where there are no players. */
    public List<Column> columns() {
        return columns;
    }

    private List<Column> usedColumns() {
        List<Column> used = Arrays.stream(Column.values())
                .filter(column -> rows.stream()
                        .anyMatch(row -> !row.cell(column)
                                .equals(column == Column.TITLE ? rows.get(0).cell(column) : "")))
                .toList();
        boolean named = used.contains(Column.BLACK) || used.contains(Column.WHITE);
        return used.stream()
                .filter(column -> column != Column.OPENING || !named)
                .toList();
    }

    /** The games that have every word of the query somewhere, whatever its case, accents and width. Not for the UI thread. */
    public List<Row> find(String query, Column order, boolean descending) {
        List<String> words = Folding.wordsOf(query);
        record Keyed(String key, Row row) {}
        Comparator<Keyed> ascending = switch (order) {
            case NUMBER -> Comparator.comparingInt(keyed -> keyed.row().number());
            case MOVES -> Comparator.comparingInt(keyed -> keyed.row().moves());
            default -> Comparator.comparing(Keyed::key);
        };
        return rows.stream()
                .filter(row -> words.stream().allMatch(row::has))
                .map(row -> new Keyed(Folding.of(row.cell(order)), row))
                .sorted(descending ? ascending.reversed() : ascending)
                .map(Keyed::row)
                .toList();
    }

    private static Row row(int number, Chapter game) {
        List<Move> moves = game.mainLine();
        String searchable = String.join(
                "\n", game.title(), String.join("\n", game.info().tags().values()), Notation.compact(opening(moves)));
        return new Row(number, game, moves.size(), Folding.of(searchable));
    }

    private static List<Move> opening(List<Move> moves) {
        return moves.subList(0, Math.min(moves.size(), OPENING_MOVES));
    }
}
