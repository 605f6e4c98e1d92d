package fivefold.formats.yixin;

import static java.util.Objects.requireNonNull;

import fivefold.formats.tree.Comments;
import fivefold.formats.tree.Walk;
import fivefold.formats.tree.WriteProgress;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.Symmetry;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Rating;
import fivefold.game.study.Study;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The positions of a study, each once, with all that its lines say about them. */
final class DbTable {
    private static final List<Symmetry> VIEWS = List.of(Symmetry.values());

    /** Of points that a position's symmetry makes alike, Rapfi looks for a label only on the first in this order. */
    private static final Comparator<Point> RAPFI_ORDER =
            Comparator.comparingInt(Point::row).reversed().thenComparingInt(Point::column);

    private final Map<DbKey, DbValue> values = new TreeMap<>();

    /** Those of the positions that have no value, which are most; some come more than once. */
    private final List<DbKey> bare = new ArrayList<>();

    private final boolean whole;
    private final Set<Loss> losses = EnumSet.noneOf(Loss.class);

    /** What only a walk through the study shows to be lost. */
    enum Loss {
        CONFLICTS,
        HIDDEN_LABELS,
        POINTLESS_TEXT,
        CONTROLS,
        RANGE,
        LONG_LINES,
        SPOILT
    }

    /** Unless it is to be {@code whole}, the table leaves out positions that have no value. */
    DbTable(Study study, boolean whole, WriteProgress writeProgress) {
        this.whole = whole;
        study.chapters().forEach(chapter -> add(chapter, writeProgress));
        lose(Loss.SPOILT, !Unlinked.read(study.extras(), row -> put(row.key(), row.value())));
    }

    Set<Loss> losses() {
        return losses;
    }

    Collection<DbValue> values() {
        return values.values();
    }

    DbValue valueOf(DbKey key) {
        return values.getOrDefault(key, DbValue.NONE);
    }

    List<DbKey> sortedKeys() {
        return Stream.concat(bare.stream(), values.keySet().stream())
                .sorted()
                .distinct()
                .toList();
    }

    private void add(Chapter chapter, WriteProgress writeProgress) {
        List<Move> turns = turnsOf(chapter.start());
        lose(Loss.POINTLESS_TEXT, !chapter.root().notes().signpost().text().isEmpty());
        add(chapter.root(), turns, chapter.start());
        for (Walk walk = new Walk(chapter.root()); walk.step(); ) {
            if (walk.isLeaving()) {
                turns.remove(turns.size() - 1);
            } else {
                turns.add(walk.node().move());
                add(walk.node(), turns, chapter.start());
                writeProgress.step();
            }
        }
    }

    /** A key has as many turns of Black as of White, or one more, so a set-up may need passes. */
    private static List<Move> turnsOf(Position start) {
        Map<Side, Iterator<Point>> stones = new EnumMap<>(Side.class);
        for (Side side : Side.values()) {
            stones.put(side, start.stones(side).iterator());
        }
        List<Move> turns = new ArrayList<>();
        for (Side side = Side.BLACK;
                side != start.toMove() || stones.values().stream().anyMatch(Iterator::hasNext);
                side = side.opponent()) {
            Iterator<Point> left = requireNonNull(stones.get(side));
            turns.add(left.hasNext() ? left.next() : Move.PASS);
        }
        return turns;
    }

    private void add(Node node, List<Move> turns, Position board) {
        if (turns.size() > board.size() * board.size()) {
            losses.add(Loss.LONG_LINES);
            return;
        }
        Map<Point, String> labels = labelsOf(node);
        Notes notes = node.notes();
        if (!whole && labels.isEmpty() && notes.equals(Notes.NONE)) {
            return;
        }
        List<Symmetry> views = new ArrayList<>(List.of(Symmetry.IDENTITY));
        DbKey least = DbKey.of(board, turns, Symmetry.IDENTITY);
        for (Symmetry view : VIEWS.subList(1, VIEWS.size())) {
            DbKey key = DbKey.of(board, turns, view);
            int order = key.compareTo(least);
            if (order < 0) {
                least = key;
                views.clear();
            }
            if (order <= 0) {
                views.add(view);
            }
        }
        put(least, valueOf(notes, labels, views, board.size()));
    }

    private Map<Point, String> labelsOf(Node node) {
        Map<Point, String> labels = new HashMap<>(node.notes().marks().labels());
        for (int i = 0; i < node.childCount(); i++) {
            String text = node.child(i).notes().signpost().text();
            if (!text.isEmpty() && node.child(i).move() instanceof Point point) {
                lose(
                        Loss.CONFLICTS,
                        !labels.computeIfAbsent(point, free -> text).equals(text));
            } else {
                lose(Loss.POINTLESS_TEXT, !text.isEmpty());
            }
        }
        return labels;
    }

    /** Each of the {@code views} shows the position as it is stored, so a symmetric one has several. */
    private DbValue valueOf(Notes notes, Map<Point, String> labels, List<Symmetry> views, int size) {
        SortedMap<Integer, String> stored = labels.isEmpty() ? DbValue.NONE.labels() : new TreeMap<>();
        SortedMap<Point, String> turned = new TreeMap<>(RAPFI_ORDER);
        labels.forEach((point, label) -> turned.put(views.get(0).apply(point, size), label));
        turned.forEach((point, label) -> {
            String storable = DbValue.storable(label);
            lose(Loss.CONTROLS, !storable.equals(label));
            Point inTree = views.get(0).inverse().apply(point, size);
            Point least = views.stream()
                    .map(view -> view.apply(inTree, size))
                    .min(RAPFI_ORDER)
                    .orElseThrow();
            if (!stored.computeIfAbsent(DbKey.cellOf(least, size), free -> storable)
                    .equals(storable)) {
                stored.put(DbKey.cellOf(point, size), storable);
                losses.add(Loss.HIDDEN_LABELS);
            }
        });
        String comment = Comments.storable(notes.comment());
        lose(Loss.CONTROLS, !comment.equals(notes.comment()));
        Rating rating = notes.signpost().rating();
        lose(Loss.RANGE, rating != null && !DbNumbers.fits(rating));
        return new DbValue(DbNumbers.of(notes), stored, comment);
    }

    private void put(DbKey key, DbValue value) {
        if (!value.equals(DbValue.NONE)) {
            values.merge(key, value, (first, second) -> first.with(second, () -> losses.add(Loss.CONFLICTS)));
        } else if (whole) {
            bare.add(key);
        }
    }

    private void lose(Loss loss, boolean happens) {
        if (happens) {
            losses.add(loss);
        }
    }
}
