package fivefold.study.edit;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.study.Candidate;
import fivefold.game.study.Chapter;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Notes;
import fivefold.game.study.Score;
import fivefold.game.study.Study;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;

/** Small trees as text: every line from the start to its end, in order, such as "h8 i9 | h8 g7". */
public final class Sketch {
    private Sketch() {}

    public static Study study(String lines) {
        Study study = Study.of(Chapter.of(Position.empty(Rule.RENJU, 15)));
        for (String line : lines.split("\\|", -1)) {
            study = new MoveEdit.Play(Cursor.START, Notation.parseMoves(line))
                    .applyTo(study)
                    .study();
        }
        return study;
    }

    public static Cursor cursor(Study study, String moves) {
        NodePath path = NodePath.ROOT;
        for (Move move : Notation.parseMoves(moves)) {
            path = path.child(study.chapter(0).root().at(path).indexOf(move));
        }
        return new Cursor(0, path);
    }

    static String lines(Study study) {
        Node root = study.chapter(0).root();
        return String.join(
                " | ",
                paths(root).stream()
                        .filter(path -> root.at(path).childCount() == 0)
                        .map(path -> Notation.spaced(root.movesAlong(path)))
                        .toList());
    }

    public static List<NodePath> paths(Node root) {
        List<NodePath> paths = new ArrayList<>();
        collect(root, NodePath.ROOT, paths);
        return paths;
    }

    /** The study with other notes at the end of a line. */
    public static Study noted(Study study, String moves, UnaryOperator<Notes> change) {
        return new Snapshot(study, cursor(study, moves)).withNotes(change).study();
    }

    /** Short lines in the middle of a 5×5 board, where mirror images and transpositions abound. */
    public static Study tangle(Random random) {
        List<Point> setUp = random.nextInt(4) == 0 ? List.of(Point.of(0, random.nextInt(3))) : List.of();
        Study study = Study.of(Chapter.of(Position.setUp(Rule.FREESTYLE, 5, setUp, List.of(), Side.BLACK)));
        for (int line = 0; line < 14; line++) {
            Cursor from =
                    new Cursor(0, oneOf(paths(study.chapter(0).root()), random).prefix(random.nextInt(4)));
            List<Move> moves = middle(new Snapshot(study, from).position(), random);
            Snapshot end = new MoveEdit.Play(from, moves.subList(0, 1 + random.nextInt(3))).applyTo(study);
            String word = "w" + random.nextInt(1000) + ".";
            study = end.withNotes(notes -> random.nextBoolean() ? notes.withComment(word) : notes)
                    .study();
        }
        return study;
    }

    /** The free points of the middle nine, and a pass, in any order. */
    public static List<Move> middle(Position position, Random random) {
        List<Move> moves = new ArrayList<>(List.of(Move.PASS));
        Notation.parsePoints("b2 b3 b4 c2 c3 c4 d2 d3 d4").stream()
                .filter(position::isFree)
                .forEach(moves::add);
        Collections.shuffle(moves, random);
        return moves;
    }

    public static <T> T oneOf(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** An evaluation that tells which position it is of, by bearing the position's key as its number of nodes. */
    static Evaluation analysisOf(Position position) {
        List<Candidate> lines = position.freePoints().stream()
                .limit(1)
                .map(point -> new Candidate(List.of(point), new Score.Proven(9), 1))
                .toList();
        return new Evaluation("test", 1, position.key().value(), Duration.ZERO, lines);
    }

    private static void collect(Node node, NodePath path, List<NodePath> paths) {
        paths.add(path);
        for (int i = 0; i < node.childCount(); i++) {
            collect(node.child(i), path.child(i), paths);
        }
    }
}
