package fivefold.game.edit;

import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Candidate;
import fivefold.game.study.Chapter;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Score;
import fivefold.game.study.Study;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Small trees as text: every line from the start to its end, in order, such as "h8 i9 | h8 g7". */
final class Sketch {
    private Sketch() {}

    static Study study(String lines) {
        Study study = Study.of(Chapter.of(Position.empty(Rule.RENJU, 15)));
        for (String line : lines.split("\\|", -1)) {
            study = new MoveEdit.Play(Cursor.START, Notation.parseMoves(line))
                    .applyTo(study)
                    .study();
        }
        return study;
    }

    static Cursor cursor(Study study, String moves) {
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

    static List<NodePath> paths(Node root) {
        List<NodePath> paths = new ArrayList<>();
        collect(root, NodePath.ROOT, paths);
        return paths;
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
