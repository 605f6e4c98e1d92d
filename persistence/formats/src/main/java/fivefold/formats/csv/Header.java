package fivefold.formats.csv;

import fivefold.formats.games.GameField;
import fivefold.formats.games.TextLine;
import fivefold.formats.games.TextLines;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/**
 * The row of a sheet that names its columns.
 *
 * @param line its number, from 1
 * @param title the text above it
 * @param columns the columns of each field, of which only the moves may have several
 */
record Header(int line, char separator, String title, List<String> names, Map<GameField, List<Integer>> columns) {
    private static final List<Character> SEPARATORS = List.of('\t', ';', ',', '|', '，');
    private static final int FEWEST_UNKNOWN_COLUMNS = 3;
    private static final int MOST_LINES_ABOVE = 10;
    private static final Pattern MOVES = Pattern.compile("[a-z]\\d\\d?+[\\s,;、>→!?-]{0,4}+(?:\\d++[.)]\\s*+)?[a-z]\\d");
    private static final Pattern ONLY_MOVES = Pattern.compile("(?:(?:\\d++[.)] ?)?+[a-z]\\d\\d?+[\\s,;、-]*+){2,}+");
    private static final Pattern WORDS = Pattern.compile("[\\p{L}_#.-]*+(?:\\d|(?: \\p{L}++)*+)");
    private static final Pattern POINT = Pattern.compile("[a-z]\\d\\d?");
    private static final Pattern NUMBERED_MOVE = Pattern.compile("(?:move|ply|m|第)?[ _]?\\d{1,3}手?");
    private static final Pattern ASIDE = Pattern.compile("\\s*+\\(.*\\)$|:$");

    /** Names that would mean other things above a list of moves. */
    private static final Map<GameField, Pattern> ONLY_IN_SHEETS = Map.of(
            GameField.BLACK, Pattern.compile("b|b[ _]stones|pb|p(?:layer)?[ _]?1|first(?: player)?|先手方?"),
            GameField.WHITE, Pattern.compile("w|w[ _]stones|pw|p(?:layer)?[ _]?2|second(?: player)?|[后後]手方?"),
            GameField.RESULT, Pattern.compile("re|res|score|比分"),
            GameField.TURN, Pattern.compile("next|to[ _]go|attacker"),
            GameField.TITLE, Pattern.compile("id|puzzle|problem|编号|題號|题号"));

    static CSVFormat dialect(char separator) {
        return CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .get();
    }

    /**
     * Finds the header in the beginning of a text; null if that is no sheet. A row must hold several points, as a table
     * with a move in each row is one game, which is move text.
     */
    static @Nullable Header in(String head) {
        List<String> lines = head.lines().toList();
        for (int i = 0; i < lines.size() - 1 && i <= MOST_LINES_ABOVE; i++) {
            TextLine line = TextLine.of(lines.get(i));
            if (TextLines.opensOtherFormat(line) || line.plain().startsWith("[")) {
                return null;
            }
            for (char separator : SEPARATORS) {
                Header header = lines.get(i).indexOf(separator) < 0 ? null : at(i, separator, lines);
                if (header != null) {
                    return header;
                }
            }
        }
        return null;
    }

    /** Whether the names alone show a sheet of games: they have the moves, or both colours. */
    boolean isTelling() {
        return names.stream().anyMatch(name -> fieldOf(name) == GameField.MOVES)
                || (columns.containsKey(GameField.BLACK) && columns.containsKey(GameField.WHITE));
    }

    static boolean holdsMoves(String cell) {
        return MOVES.matcher(TextLine.of(cell).plain()).find();
    }

    private static @Nullable Header at(int index, char separator, List<String> lines) {
        List<List<String>> rows = rowsOf(String.join("\n", lines.subList(index, lines.size())), separator);
        if (rows.size() < 2
                || rows.get(0).stream().filter(name -> !name.isEmpty()).count() < 2) {
            return null;
        }
        List<String> names = rows.get(0);
        List<List<String>> body = rows.subList(1, rows.size());
        Map<GameField, List<Integer>> columns = new EnumMap<>(GameField.class);
        for (int i = 0; i < names.size(); i++) {
            GameField field = fieldOf(names.get(i));
            if (field != null) {
                columns.putIfAbsent(field, List.of(i));
            }
        }
        if (names.stream().anyMatch(Header::holdsMoves)
                || (columns.isEmpty()
                        && (names.size() < FEWEST_UNKNOWN_COLUMNS
                                || !names.stream().allMatch(WORDS.asMatchPredicate())))) {
            return null;
        }
        if (columns.containsKey(GameField.BLACK) != columns.containsKey(GameField.WHITE)
                && names.stream().anyMatch(name -> name.matches("[bwBW]"))) {
            // Alone, the letter may mean anything.
            columns.keySet().removeAll(List.of(GameField.BLACK, GameField.WHITE));
        }
        List<Integer> moves = movesColumns(names, columns, body);
        boolean stones =
                anyHoldsMoves(columns.get(GameField.BLACK), body) || anyHoldsMoves(columns.get(GameField.WHITE), body);
        if (moves.isEmpty() && !stones) {
            return null;
        }
        if (!moves.isEmpty()) {
            columns.put(GameField.MOVES, moves);
        }
        List<String> above = lines.subList(0, index).stream()
                .filter(text -> !text.startsWith("sep=") && !text.startsWith("```"))
                .map(text -> text.replace(separator, ' ').replace("\"", "").strip())
                .toList();
        return new Header(index + 1, separator, TextLines.title(above), names, columns);
    }

    /** Those named so, or one for each move, or else the only column that holds moves. */
    private static List<Integer> movesColumns(
            List<String> names, Map<GameField, List<Integer>> columns, List<List<String>> body) {
        List<Integer> named = columns.get(GameField.MOVES);
        if (named != null) {
            boolean spilled =
                    named.get(0) == lastNamed(names) && body.stream().anyMatch(row -> arePoints(row, named.get(0)));
            return spilled || names.equals(CsvWriter.COLUMNS) || anyHoldsMoves(named, body) ? named : List.of();
        }
        List<Integer> numbered = IntStream.range(0, names.size())
                .filter(i ->
                        NUMBERED_MOVE.matcher(TextLine.of(names.get(i)).plain()).matches())
                .boxed()
                .toList();
        if (numbered.size() > 2 && body.stream().anyMatch(row -> arePoints(row, numbered.get(0)))) {
            return numbered;
        }
        List<Integer> holding = IntStream.range(0, names.size())
                .filter(i -> !names.get(i).isEmpty()
                        && !columns.containsValue(List.of(i))
                        && body.stream().anyMatch(row -> i < row.size() && isOnlyMoves(row.get(i))))
                .boxed()
                .toList();
        return holding.size() == 1 && body.stream().anyMatch(row -> row.size() == names.size()) ? holding : List.of();
    }

    /** The last column that has a name. Moves in it may spill over into the cells after it. */
    static int lastNamed(List<String> names) {
        return IntStream.range(0, names.size())
                .filter(i -> !names.get(i).isEmpty())
                .max()
                .orElse(-1);
    }

    private static boolean isOnlyMoves(String cell) {
        return ONLY_MOVES.matcher(TextLine.of(cell).plain()).matches();
    }

    private static boolean arePoints(List<String> row, int from) {
        return from + 2 <= row.size()
                && row.subList(from, from + 2).stream()
                        .allMatch(
                                cell -> POINT.matcher(TextLine.of(cell).plain()).matches());
    }

    private static boolean anyHoldsMoves(@Nullable List<Integer> column, List<List<String>> body) {
        return column != null
                && body.stream().anyMatch(row -> column.get(0) < row.size() && holdsMoves(row.get(column.get(0))));
    }

    private static @Nullable GameField fieldOf(String name) {
        String plain = ASIDE.matcher(TextLine.of(name).plain()).replaceFirst("");
        for (Map.Entry<GameField, Pattern> entry : ONLY_IN_SHEETS.entrySet()) {
            if (entry.getValue().matcher(plain).matches()) {
                return entry.getKey();
            }
        }
        GameField field = GameField.named(plain);
        return field == GameField.ORIGIN ? null : field;
    }

    private static List<List<String>> rowsOf(String text, char separator) {
        try (CSVParser parser =
                dialect(separator).builder().setLenientEof(true).get().parse(new StringReader(text))) {
            return parser.stream().map(CSVRecord::toList).toList();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
