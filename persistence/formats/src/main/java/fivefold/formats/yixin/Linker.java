package fivefold.formats.yixin;

import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.Symmetry;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.Rating;
import fivefold.records.files.SharedNotes;
import fivefold.study.library.TreeWalk;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Makes a tree of the positions of one rule and size, in which each is continued once. A position finds its parent by taking
 * back each stone of the side that has just moved, which is far less work than trying each free point of the parent.
 */
final class Linker {
    private static final List<Symmetry> VIEWS = List.of(Symmetry.values());

    private final Hashes hashes;
    private final Consumer<DbRow> unlinked;

    /** The links at each depth, in the order of the file. */
    private final Deque<List<LinkedPosition>> levels = new ArrayDeque<>();

    private Map<Long, LinkedPosition> parents = Map.of();
    private Map<Long, LinkedPosition> current = new HashMap<>();

    private Linker(int size, Consumer<DbRow> unlinked) {
        this.hashes = new Hashes(size);
        this.unlinked = unlinked;
    }

    /** The tree begins on the empty board, unless the first moves are missing: then with the fewest stones. */
    static Chapter chapterOf(List<DbRow> rows, Consumer<DbRow> unlinked) {
        rows.sort(Comparator.comparingInt(row -> row.key().turns()));
        DbKey first = rows.get(0).key();
        if (first.turns() == 1) {
            rows.add(0, new DbRow(DbKey.of(first.position(), List.of(), Symmetry.IDENTITY), DbValue.NONE));
        }
        Position start = rows.get(0).key().position();
        Linker linker = new Linker(first.size(), unlinked);
        linker.link(rows);
        rows.clear();
        return Chapter.of(start).withRoot(linker.build());
    }

    private void link(List<DbRow> rows) {
        int turns = rows.get(0).key().turns();
        long[] start = hashes.of(rows.get(0).key());
        levels.push(new ArrayList<>());
        add(new LinkedPosition(rows.get(0), start[0]), start);
        for (DbRow row : rows.subList(1, rows.size())) {
            TreeWalk.stopIfInterrupted();
            while (turns < row.key().turns()) {
                turns++;
                parents = current;
                current = new HashMap<>();
                levels.push(new ArrayList<>());
            }
            long[] views = hashes.of(row.key());
            LinkedPosition.Way way = current.containsKey(Hashes.canonical(views)) ? null : wayTo(row.key(), views);
            if (way == null) {
                unlinked.accept(row);
            } else {
                add(way.to(row, views[0]), views);
                if (row.value().figures().verdict() == Rating.Verdict.WIN) {
                    repeatWin(row, views, way.parent());
                }
            }
        }
    }

    private void add(LinkedPosition link, long[] views) {
        current.put(Hashes.canonical(views), link);
        levels.getFirst().add(link);
    }

    /** A proof needs the winning move of each won position, even where the line is continued after another. */
    private void repeatWin(DbRow row, long[] views, LinkedPosition continued) {
        Set<LinkedPosition> served = new HashSet<>(Set.of(continued));
        for (LinkedPosition.Way way : waysTo(row.key(), views)) {
            if (way.parent().isWon() && served.add(way.parent())) {
                levels.getFirst().add(LinkedPosition.repeated(way, row, views[0]));
            }
        }
    }

    /** Of several ways, one that has a label is the author's. */
    private LinkedPosition.@Nullable Way wayTo(DbKey key, long[] views) {
        List<LinkedPosition.Way> ways = waysTo(key, views);
        for (LinkedPosition.Way way : ways) {
            if (way.isLabelled()) {
                return way;
            }
        }
        return ways.isEmpty() ? null : ways.get(0);
    }

    private List<LinkedPosition.Way> waysTo(DbKey key, long[] views) {
        Side mover = Side.WHITE.after(key.turns());
        List<LinkedPosition.Way> ways = new ArrayList<>(2);
        for (int i = 0; i < key.turns(); i++) {
            if (key.sideAt(i) == mover) {
                hashes.toggle(views, mover, key.moveAt(i));
                addWays(key.moveAt(i), views, key.size(), ways);
                hashes.toggle(views, mover, key.moveAt(i));
            }
        }
        return ways;
    }

    private void addWays(Move move, long[] before, int size, List<LinkedPosition.Way> ways) {
        LinkedPosition parent = parents.get(Hashes.canonical(before));
        if (parent == null) {
            return;
        }
        for (Symmetry turn : VIEWS) {
            if (before[turn.ordinal()] == parent.hash()) {
                ways.add(new LinkedPosition.Way(parent, turn, turn.apply(move, size)));
            }
        }
    }

    /** From the leaves up. The move with the most below it comes first, so the main line is the best studied. */
    private Node build() {
        SharedNotes shared = new SharedNotes();
        Node last = Node.EMPTY_ROOT;
        while (!levels.isEmpty()) {
            List<LinkedPosition> level = levels.pop();
            level.sort(Comparator.comparingInt(LinkedPosition::positions).reversed());
            for (LinkedPosition link : level) {
                TreeWalk.stopIfInterrupted();
                last = link.close(shared);
            }
        }
        return last;
    }
}
