package fivefold.study.find;

import static java.util.Objects.requireNonNull;

import fivefold.game.GameException;
import fivefold.game.Point;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Notes;
import fivefold.game.text.Messages;
import fivefold.study.library.TreeWalk;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Text in comments, board text, labels, titles and game information, in any case and any width. */
public final class TextQuery implements Query {
    private static final Messages TEXT = Messages.of(TextQuery.class);
    private static final Pattern SPACE = Pattern.compile("\\s+");
    private static final int BEFORE = 16;
    private static final int AFTER = 100;

    private final String wanted;

    public TextQuery(String text) {
        wanted = fold(plain(text)).strip();
        if (wanted.isEmpty()) {
            throw new GameException(TEXT.get("text.empty"));
        }
    }

    @Override
    public void search(Chapter chapter, Matches matches) {
        Stream.concat(Stream.of(chapter.title()), chapter.info().tags().values().stream())
                .filter(this::isIn)
                .findFirst()
                .ifPresent(heading -> matches.add(NodePath.ROOT, excerpt(heading), List.of()));
        look(chapter.root(), () -> NodePath.ROOT, matches);
        TreeWalk.below(chapter.root(), (node, walk) -> {
            matches.passed(1);
            if (!node.notes().equals(Notes.NONE)) {
                look(node, walk::path, matches);
            }
            return true;
        });
    }

    private void look(Node node, Supplier<NodePath> path, Matches matches) {
        Notes notes = node.notes();
        if (isIn(notes.comment())) {
            matches.add(path.get(), excerpt(notes.comment()), List.of());
        } else if (isIn(notes.signpost().text())) {
            matches.add(
                    path.get(),
                    TEXT.get("text.onBoard", excerpt(notes.signpost().text())),
                    node.move() instanceof Point point ? List.of(point) : List.of());
        } else if (!notes.marks().labels().isEmpty()) {
            Map<Point, String> labels = notes.marks().labels();
            List<Point> points = labels.keySet().stream()
                    .filter(point -> isIn(requireNonNull(labels.get(point))))
                    .toList();
            if (!points.isEmpty()) {
                matches.add(
                        path.get(), TEXT.get("text.label", excerpt(requireNonNull(labels.get(points.get(0))))), points);
            }
        }
    }

    private boolean isIn(String text) {
        return !text.isEmpty() && fold(plain(text)).contains(wanted);
    }

    /** One line of the text, from shortly before the match. */
    private String excerpt(String text) {
        String line = plain(text);
        int at = fold(line).indexOf(wanted);
        int from = line.offsetByCodePoints(at, -Math.min(BEFORE, line.codePointCount(0, at)));
        int to = line.offsetByCodePoints(at, Math.min(AFTER, line.codePointCount(at, line.length())));
        return (from > 0 ? "…" : "") + line.substring(from, to).strip() + (to < line.length() ? "…" : "");
    }

    /** Full-width and half-width forms as the usual ones, and a line break as a space. */
    private static String plain(String text) {
        return SPACE.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC)).replaceAll(" ");
    }

    /** Letter by letter, so that each keeps its place. */
    private static String fold(String text) {
        char[] letters = text.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            letters[i] = Character.toLowerCase(Character.toUpperCase(letters[i]));
        }
        return new String(letters);
    }
}
