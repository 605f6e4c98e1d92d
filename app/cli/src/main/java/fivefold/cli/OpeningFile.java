package fivefold.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import fivefold.engine.match.Opening;
import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.PositionKey;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.TypeConversionException;

/** Reads the openings of a match: a table with a {@code moves} column, or every line of play in a record. */
final class OpeningFile {
    private static final Messages TEXT = Messages.of(OpeningFile.class);
    private static final int MOST_OPENINGS = 100_000;
    private static final int LONGEST_HEADER = 1024;

    private final Path file;
    private final int plies;
    private final Map<PositionKey, Opening> openings = new LinkedHashMap<>();

    private record Step(Node node, int depth) {}

    /** Lines longer than {@code plies} are cut there. */
    OpeningFile(Path file, int plies) {
        this.file = file;
        this.plies = plies;
    }

    /** The different positions, in the file's order, without those in which the game is over. */
    List<Opening> read(Studies studies, @Nullable Rule rule, @Nullable Integer size) throws RecordException {
        try {
            List<String> columns = header();
            if (columns.contains("moves")) {
                readTable(
                        columns,
                        Position.empty(
                                requireNonNullElse(rule, Studies.PREFERRED_RULE),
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

    private List<String> header() throws IOException {
        if (!Files.isRegularFile(file)) {
            return List.of();
        }
        try (InputStream in = Files.newInputStream(file)) {
            String head = new String(in.readNBytes(LONGEST_HEADER), UTF_8).replace("\uFEFF", "");
            return cells(head.lines().findFirst().orElse("").toLowerCase(Locale.ROOT));
        }
    }

    private void readTable(List<String> columns, Position empty) throws IOException, RecordException {
        int rules = columns.indexOf("rule");
        int moves = columns.indexOf("moves");
        try (BufferedReader rows = new BufferedReader(new InputStreamReader(Files.newInputStream(file), UTF_8))) {
            rows.readLine();
            int number = 2;
            for (String row = rows.readLine(); row != null && !isFull(); row = rows.readLine(), number++) {
                List<String> cells = cells(row);
                if (row.isBlank() || row.startsWith("#")) {
                    continue;
                }
                try {
                    if (cells.size() <= Math.max(rules, moves)) {
                        throw new GameException(TEXT.get("match.shortRow"));
                    }
                    if (rules < 0 || Values.rule(cells.get(rules)) == empty.rule()) {
                        addLines(Notation.parsePosition(cells.get(moves), empty.rule(), empty.size()));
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
                add(new Opening(chapter.start(), line));
            }
            for (int index = children - 1; index >= 0; index--) {
                steps.push(new Step(node.child(index), step.depth() + 1));
            }
        }
    }

    private void add(Opening opening) {
        Position position = opening.position();
        if (position.outcome() == null) {
            openings.putIfAbsent(position.key(), opening);
        }
    }

    private boolean isFull() {
        return openings.size() >= MOST_OPENINGS;
    }

    private static List<String> cells(String row) {
        return Arrays.stream(row.split("\t", -1)).map(String::strip).toList();
    }
}
