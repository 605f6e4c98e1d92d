package fivefold.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import fivefold.engine.match.MatchOpening;
import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.PositionKey;
import fivefold.game.Rule;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.study.text.PositionText;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.TypeConversionException;

/** Reads the openings of a match: a table with a {@code moves} column, or every line of play in a record. */
final class OpeningFile {
    private static final Messages TEXT = Messages.of(OpeningFile.class);
    private static final int MOST_OPENINGS = 100_000;
    private static final int LONGEST_HEADER = 1024;

    private final Path file;
    private final int plies;
    private final Map<PositionKey, MatchOpening> openings = new LinkedHashMap<>();

    private record Step(Node node, int depth) {}

    /** A table's line of column names, which title lines may precede. */
    private record Header(int line, String separator, List<String> columns) {}

    /** Lines longer than {@code plies} are cut there. */
    OpeningFile(Path file, int plies) {
        this.file = file;
        this.plies = plies;
    }

    /** The different positions, in the file's order, without those in which the game is over. */
    List<MatchOpening> read(StudyFiles studies, @Nullable Rule rule, @Nullable Integer size) throws RecordException {
        try {
            Header header = header();
            if (header != null) {
                readTable(
                        header,
                        Position.empty(
                                requireNonNullElse(rule, StudyFiles.PREFERRED_RULE),
                                requireNonNullElse(size, Position.DEFAULT_SIZE)));
            } else if (size != null) {
                throw new UsageException(TEXT.get("usage.sizeOfOpenings"));
            } else {
                studies.read(file, new FileOptions(rule)).study().chapters().forEach(this::addLines);
            }
        } catch (IOException failure) {
            throw new RecordException(file.toString(), TEXT.get("match.unreadable", failure.getMessage()));
        }
        if (openings.isEmpty()) {
            throw new RecordException(file.toString(), TEXT.get("match.noOpenings"));
        }
        return List.copyOf(openings.values());
    }

    private @Nullable Header header() throws IOException {
        if (!Files.isRegularFile(file)) {
            return null;
        }
        try (InputStream in = Files.newInputStream(file)) {
            String head = new String(in.readNBytes(LONGEST_HEADER), UTF_8).replace("\uFEFF", "");
            List<String> lines = head.toLowerCase(Locale.ROOT).lines().toList();
            for (int index = 0; index < lines.size(); index++) {
                for (String separator : List.of("\t", ";", ",")) {
                    List<String> columns = cells(lines.get(index), separator);
                    if (columns.contains("moves") && (index == 0 || columns.size() > 1)) {
                        return new Header(index + 1, separator, columns);
                    }
                }
            }
            return null;
        }
    }

    private void readTable(Header header, Position empty) throws IOException, RecordException {
        int rules = header.columns().indexOf("rule");
        int moves = header.columns().indexOf("moves");
        try (BufferedReader rows = new BufferedReader(new InputStreamReader(Files.newInputStream(file), UTF_8))) {
            int number = 1;
            for (String row = rows.readLine(); row != null && !isFull(); row = rows.readLine(), number++) {
                List<String> cells = cells(row, header.separator());
                if (number <= header.line()
                        || row.startsWith("#")
                        || cells.stream().allMatch(String::isEmpty)) {
                    continue;
                }
                try {
                    if (cells.size() <= Math.max(rules, moves)) {
                        throw new GameException(TEXT.get("match.shortRow"));
                    }
                    if (rules < 0 || OptionValues.oneOf(Rule.class, cells.get(rules)) == empty.rule()) {
                        addLines(PositionText.parse(cells.get(moves), empty.rule(), empty.size()));
                    }
                } catch (GameException | TypeConversionException fault) {
                    throw new RecordException(file.toString(), TEXT.get("fault.onLine", number, fault.getMessage()));
                }
            }
        }
    }

    private void addLines(Chapter chapter) {
        List<Move> line = new ArrayList<>();
        Deque<Step> steps = new ArrayDeque<>(List.of(new Step(chapter.root(), 0)));
        while (!steps.isEmpty() && !isFull()) {
            Step step = steps.pop();
            Node node = step.node();
            if (step.depth() > 0) {
                line.subList(step.depth() - 1, line.size()).clear();
                line.add(node.move());
            }
            int children = step.depth() < plies ? node.childCount() : 0;
            if (children == 0) {
                add(new MatchOpening(chapter.start(), line));
            }
            for (int index = children - 1; index >= 0; index--) {
                steps.push(new Step(node.child(index), step.depth() + 1));
            }
        }
    }

    private void add(MatchOpening opening) {
        Position position = opening.position();
        if (position.outcome() == null) {
            openings.putIfAbsent(position.key(), opening);
        }
    }

    private boolean isFull() {
        return openings.size() >= MOST_OPENINGS;
    }

    /** Spreadsheets put quotes round a cell, and must if it holds the separator. */
    private static List<String> cells(String row, String separator) {
        return Pattern.compile(
                        "(?:^|" + separator + ") *(?:\"([^\"]*)\" *(?=" + separator + "|$)|([^" + separator + "]*))")
                .matcher(row.startsWith(separator) ? " " + row : row)
                .results()
                .map(cell -> requireNonNullElse(cell.group(1), cell.group(2)).strip())
                .toList();
    }
}
