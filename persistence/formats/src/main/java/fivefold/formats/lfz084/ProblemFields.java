package fivefold.formats.lfz084;

import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.study.Chapter;
import fivefold.game.study.Marks;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Question;
import fivefold.game.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One problem of a set. A field that makes no sense is a {@link GameException}. */
record ProblemFields(Map<String, List<String>> own, Map<String, List<String>> defaults) {
    private static final Messages TEXT = ProblemSetFormat.TEXT;

    /** A smaller board is the top left corner of this one, whose names its points keep. */
    private static final int FULL_SIZE = 15;

    private static final Pattern POINT = Pattern.compile("\\G[\\s,]*+([a-o])(\\d{1,2}+)[\\s,]*+");
    private static final int COVER = 0;
    private static final int FREE_PLAY = 96;
    /** By fours, by threats, in three moves, in free play, and with a few stones. */
    private static final Set<Integer> WINS = Set.of(32, 64, 67, FREE_PLAY, 160, 163, 164, 165);
    /** These ask for the points of a double threat, which are first moves of a win. */
    private static final Set<Integer> WINNING_POINTS = Set.of(209, 211);

    boolean isCover() {
        return mode() == COVER;
    }

    /** A win to find is a bare set-up. Any other problem has a question, which lacks answers if the file does. */
    Chapter chapter(int number) {
        Position position = position();
        int mode = mode();
        String task = text("comment").replaceAll("(?i)<br\\s*/?>|\\r\\n?", "\n").strip();
        task = task.isEmpty() && TEXT.has("mode." + mode) ? TEXT.get("mode." + mode) : task;
        List<Point> answers = points(text("options"));
        Notes notes = Notes.NONE.withMarks(labels());
        notes = WINS.contains(mode) || (WINNING_POINTS.contains(mode) && answers.isEmpty())
                ? notes.withComment(task)
                : notes.withQuestion(new Question(task, answers, List.of(), Map.of()));
        return Chapter.of(position)
                .withTitle((text("title").strip() + " " + number).strip())
                .withRoot(Node.EMPTY_ROOT.withNotes(notes));
    }

    private Position position() {
        List<Point> black = new ArrayList<>(points(text("blackStones")));
        List<Point> white = new ArrayList<>(points(text("whiteStones")));
        List<Move> moves = moves(text("stones"));
        for (int ply = 0; ply < moves.size(); ply++) {
            if (moves.get(ply) instanceof Point stone) {
                (ply % 2 == 0 ? black : white).add(stone);
            }
        }
        if (black.isEmpty() && white.isEmpty()) {
            throw new GameException(TEXT.get("noStones"));
        }
        Rule rule = number("rule", 2, 0, 2) == 2 ? Rule.RENJU : Rule.FREESTYLE;
        Side side = number("side", black.size() > white.size() ? 2 : 1, 1, 2) == 1 ? Side.BLACK : Side.WHITE;
        return Position.setUp(rule, size(), black, white, side);
    }

    private Marks labels() {
        Marks marks = Marks.NONE;
        for (String label : texts("labels")) {
            String[] parts = label.split(",", 2);
            for (Point point : parts.length < 2 || parts[1].isBlank() ? List.<Point>of() : points(parts[0])) {
                marks = marks.withLabel(point, parts[1].strip());
            }
        }
        return marks;
    }

    private List<Point> points(String code) {
        return moves(code).stream()
                .filter(Point.class::isInstance)
                .map(Point.class::cast)
                .toList();
    }

    /** Row 0 is a pass. */
    private List<Move> moves(String code) {
        String plain = code.strip().toLowerCase(Locale.ROOT);
        int size = size();
        List<Move> moves = new ArrayList<>();
        Matcher point = POINT.matcher(plain);
        int end = 0;
        while (point.find()) {
            int column = point.group(1).charAt(0) - 'a';
            int named = Integer.parseInt(point.group(2));
            int row = named - 1 - (FULL_SIZE - size);
            if (named > 0 && (column >= size || row < 0 || row >= size)) {
                break;
            }
            moves.add(named == 0 ? Move.PASS : Point.of(column, row));
            end = point.end();
        }
        if (end < plain.length()) {
            throw new GameException(TEXT.get("notAPoint", Messages.excerpt(plain.substring(end))));
        }
        return moves;
    }

    private int size() {
        return number("size", FULL_SIZE, Position.MIN_SIZE, FULL_SIZE);
    }

    private int mode() {
        return number("mode", FREE_PLAY, 0, 255);
    }

    private int number(String field, int usual, int least, int most) {
        String text = text(field).strip().replaceFirst("\\.0+$", "");
        if (text.isEmpty()) {
            return usual;
        }
        int number = text.matches("\\d{1,3}") ? Integer.parseInt(text) : -1;
        if (number < least || number > most) {
            throw new GameException(TEXT.get("outOfRange", field, Messages.excerpt(text), least, most));
        }
        return number;
    }

    private String text(String field) {
        return String.join(" ", texts(field));
    }

    private List<String> texts(String field) {
        return own.getOrDefault(field, defaults.getOrDefault(field, List.of()));
    }
}
