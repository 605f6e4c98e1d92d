package fivefold.formats.image;

import fivefold.formats.image.Lattice.Index;
import fivefold.formats.image.Lines.Crossing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds grids: each begins as three crossings that lines join at a right angle, and grows as far as its lines go. */
final class GridFinder {
    private static final int FEWEST_LINES = 4;
    private static final int MOST_LINES = 40;
    private static final int FEWEST_CROSSINGS = 6;
    private static final int MOST_CROSSINGS = 10_000;
    private static final int LEAST_PITCH = 9;

    /** A wider pitch is left to a halved picture. */
    private static final int MOST_PITCH = 150;

    /** About ten degrees. */
    private static final double MOST_SLOPE = 0.18;

    private static final Index ORIGIN = new Index(0, 0);
    private static final List<Index> THIRD_CORNERS =
            List.of(new Index(0, 1), new Index(1, 1), new Index(0, -1), new Index(1, -1));

    private final Lines lines;
    private final List<Crossing> clearestFirst;
    private final NavigableMap<Integer, List<Crossing>> byX;
    private final Set<Crossing> used = new HashSet<>();

    /** @param weight the contrasts of all its crossings together */
    private record Found(FoundGrid grid, double weight) {}

    private GridFinder(Lines lines) {
        this.lines = lines;
        clearestFirst = lines.crossings().stream()
                .sorted(Comparator.comparingDouble(crossing -> -crossing.contrast()))
                .limit(MOST_CROSSINGS)
                .toList();
        byX = clearestFirst.stream()
                .collect(Collectors.groupingBy(crossing -> (int) crossing.at().x(), TreeMap::new, Collectors.toList()));
    }

    /** The separate grids of a picture, the largest first. */
    static List<FoundGrid> gridsIn(Raster raster) {
        List<Found> found = new ArrayList<>();
        for (Lines lines = Lines.of(raster);
                lines.shorterSide() >= FEWEST_LINES * LEAST_PITCH;
                lines = lines.halved()) {
            new GridFinder(lines).addTo(found);
            new GridFinder(lines.inverted()).addTo(found);
        }
        found.sort(Comparator.comparingDouble(Found::weight).reversed());
        List<FoundGrid> grids = new ArrayList<>();
        for (Found next : found) {
            if (grids.stream().noneMatch(grid -> grid.covers(next.grid))) {
                grids.add(next.grid);
            }
        }
        grids.sort(Comparator.comparingDouble(FoundGrid::area).reversed());
        return grids;
    }

    private void addTo(List<Found> found) {
        for (Crossing corner : clearestFirst) {
            Map<Index, Crossing> crossings = new HashMap<>();
            FoundGrid cell = used.contains(corner) ? null : cellAt(corner, crossings);
            FoundGrid grid = cell == null ? null : grow(cell, crossings);
            if (grid != null
                    && crossings.size() >= FEWEST_CROSSINGS
                    && Math.min(grid.columns(), grid.rows()) >= FEWEST_LINES) {
                used.addAll(crossings.values());
                if (Math.max(grid.columns(), grid.rows()) < MOST_LINES && isRuled(grid, crossings.keySet())) {
                    found.add(new Found(grid, crossings.size() * grid.contrast()));
                }
            }
        }
    }

    /** Whether lines join nearly all neighbouring crossings, which those in a text or a texture fail to do. */
    private static boolean isRuled(FoundGrid grid, Set<Index> crossings) {
        int pairs = 0;
        int joined = 0;
        for (Index from : crossings) {
            for (BoardEdge way : List.of(BoardEdge.RIGHT, BoardEdge.BOTTOM)) {
                if (crossings.contains(from.next(way))) {
                    pairs++;
                    joined += grid.showsLine(from, way, 0.1, 0.5) && grid.showsLine(from, way, 0.5, 0.9) ? 1 : 0;
                }
            }
        }
        return joined >= 0.8 * pairs && joined >= 0.5 * crossings.size();
    }

    /** A cell of a corner, its neighbour to the right and a third crossing, which are put into {@code corners}. */
    private @Nullable FoundGrid cellAt(Crossing corner, Map<Index, Crossing> corners) {
        Pixel at = corner.at();
        Crossing right = between(at.x() + LEAST_PITCH * lines.scale(), at.x() + MOST_PITCH * lines.scale())
                .filter(other -> other.contrast() >= corner.contrast() / 2)
                .filter(other -> Math.abs(other.at().y() - at.y())
                        <= MOST_SLOPE * (other.at().x() - at.x()))
                .findFirst()
                .orElse(null);
        if (right == null) {
            return null;
        }
        double x = right.at().x() - at.x();
        double y = right.at().y() - at.y();
        for (Index third : THIRD_CORNERS) {
            Pixel expected = new Pixel(
                    at.x() + third.column() * x - third.row() * y, at.y() + third.column() * y + third.row() * x);
            Optional<Crossing> seen = clearestNear(expected, x / 4, corner.contrast() / 2);
            if (seen.isPresent()) {
                Map<Index, Crossing> three = Map.of(ORIGIN, corner, new Index(1, 0), right, third, seen.get());
                FoundGrid cell = FoundGrid.ofCell(lines, three, Math.min(0, third.row()));
                if (cell.showsLine(ORIGIN, BoardEdge.RIGHT, 0.2, 0.8)
                        && cell.showsLine(third, third.row() > 0 ? BoardEdge.TOP : BoardEdge.BOTTOM, 0.2, 0.8)) {
                    corners.putAll(three);
                    return cell;
                }
            }
        }
        return null;
    }

    private FoundGrid grow(FoundGrid cell, Map<Index, Crossing> crossings) {
        FoundGrid grid = cell;
        for (int before = 0; before < grid.columns() + grid.rows(); ) {
            before = grid.columns() + grid.rows();
            for (BoardEdge edge : BoardEdge.values()) {
                if (Math.max(grid.columns(), grid.rows()) < MOST_LINES && goesOn(grid, edge)) {
                    crossings.putAll(crossingsAlong(grid.moved(edge, 1), edge));
                    grid = grid.moved(edge, 1).fittedTo(crossings);
                }
            }
        }
        // While the grid was small, one stray line was enough to add to it.
        for (BoardEdge edge : BoardEdge.values()) {
            if (Math.min(grid.columns(), grid.rows()) >= FEWEST_LINES && !goesOn(grid.moved(edge, -1), edge)) {
                grid = grid.moved(edge, -1);
            }
        }
        return grid;
    }

    /** Among many stones few lines show from point to point, but they show as crossings, or behind the stones. */
    private boolean goesOn(FoundGrid grid, BoardEdge edge) {
        if (!grid.isPicturedBeyond(edge, 1)) {
            return false;
        }
        double joined = grid.shareBeyond(edge, 0.2, 0.85);
        return joined >= FoundGrid.SOME
                || crossingsAlong(grid.moved(edge, 1), edge).size()
                        >= Math.max(2, grid.along(edge).size() / 5)
                || (!grid.endsAt(edge)
                        && (joined >= FoundGrid.SOME / 2 || grid.shareBeyond(edge, 1.55, 1.8) >= FoundGrid.SOME));
    }

    private Map<Index, Crossing> crossingsAlong(FoundGrid grid, BoardEdge edge) {
        Map<Index, Crossing> found = new HashMap<>();
        double reach = Math.max(1.5 * lines.scale(), 0.1 * grid.lattice().pitch());
        for (Index index : grid.along(edge)) {
            clearestNear(grid.lattice().at(index.column(), index.row()), reach, FoundGrid.FAINT * grid.contrast())
                    .ifPresent(crossing -> found.put(index, crossing));
        }
        return found;
    }

    private Optional<Crossing> clearestNear(Pixel place, double reach, double leastContrast) {
        return between(place.x() - reach, place.x() + reach)
                .filter(other -> other.contrast() >= leastContrast)
                .filter(other -> Math.abs(other.at().y() - place.y()) <= reach)
                .max(Comparator.comparingDouble(Crossing::contrast));
    }

    private Stream<Crossing> between(double left, double right) {
        return byX.subMap((int) left, true, (int) right, true).values().stream().flatMap(List::stream);
    }
}
