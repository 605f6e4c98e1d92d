package fivefold.formats.image;

import fivefold.formats.image.Lattice.Index;
import fivefold.game.Side;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * The stones on a grid. A stone is a disc or a ring that hides the lines, in a colour like that of one side's other
 * stones. Other discs, such as an engine's hints, leave their points empty and doubtful.
 */
final class Stones {
    private static final double LEAST_CONTRAST = 10;
    private static final double GREY = 55;

    /** Black and white differ by more than this, and the stones of one side by less. */
    private static final double SHADES = 70;

    private final Layout layout;
    private final Map<Index, Side> sides = new HashMap<>();
    private final Set<Index> doubtful = new HashSet<>();
    private final double noise;
    private final double contrast;
    private final Kind kind;
    private final long explained;

    /** What the two sides' stones look like. */
    enum Kind {
        BLACK_AND_WHITE,
        COLOURED,
        CROSSES_AND_RINGS
    }

    Stones(Layout layout) {
        this.layout = layout;
        Map<Index, Patch> patches =
                layout.points().stream().collect(Collectors.toMap(point -> point, point -> Patch.at(layout, point)));
        // Grain and noise are judged by the barest points.
        noise = Quantile.of(patches.values(), Patch::rim, 0.15);
        contrast = LEAST_CONTRAST + 2 * noise;
        List<Colour> discs =
                patches.values().stream().filter(this::isDisc).map(Patch::body).toList();
        List<Colour> greys = those(discs, disc -> disc.chroma() < GREY);
        Map<Side, Colour> blackAndWhite = blackAndWhite(greys);
        int others = discs.size() - greys.size();
        if (2 * patches.values().stream().filter(Patch::cross).count() > discs.size()) {
            kind = Kind.CROSSES_AND_RINGS;
            patches.forEach(this::judgeSign);
        } else if (blackAndWhite.size() < 2 && others > 0 && (greys.isEmpty() || Math.abs(others - greys.size()) < 2)) {
            kind = Kind.COLOURED;
            Map<Side, Colour> usual = twoColours(discs);
            patches.forEach((point, patch) -> judge(point, patch, usual));
        } else {
            kind = Kind.BLACK_AND_WHITE;
            patches.forEach((point, patch) -> judge(point, patch, blackAndWhite));
        }
        if (kind != Kind.BLACK_AND_WHITE && count(Side.WHITE) > count(Side.BLACK)) {
            sides.replaceAll((point, side) -> side.opponent());
        }
        patches.forEach(this::doubtStonesBeside);
        explained = patches.entrySet().stream()
                .filter(at -> !doubtful.contains(at.getKey()))
                .filter(at -> sides.containsKey(at.getKey()) || at.getValue().isBare())
                .count();
    }

    /** Whether the lines stand out and most points are plainly stones or plainly empty, unlike text or a pattern. */
    boolean areOnABoard() {
        return noise < 0.6 * layout.grid().contrast()
                && explained >= 0.75 * layout.points().size();
    }

    Layout layout() {
        return layout;
    }

    Kind kind() {
        return kind;
    }

    List<Index> of(Side side) {
        return sides.keySet().stream().filter(point -> sides.get(point) == side).toList();
    }

    boolean isEmpty() {
        return sides.isEmpty();
    }

    Set<Index> doubtful() {
        return doubtful;
    }

    int count(Side side) {
        return of(side).size();
    }

    private boolean isDisc(Patch patch) {
        return !patch.showsLines()
                && !patch.covered()
                && !patch.cross()
                && Math.max(patch.fill(), patch.rim()) > contrast;
    }

    private void judge(Index point, Patch patch, Map<Side, Colour> usual) {
        Map.Entry<Side, Colour> nearest = usual.entrySet().stream()
                .min(Comparator.comparingDouble(any -> patch.body().distanceTo(any.getValue())))
                .orElse(null);
        double unlike = nearest == null ? Double.MAX_VALUE : patch.body().distanceTo(nearest.getValue());
        // Its colour is enough for a stone whose mark looks like the grid's lines.
        boolean plain = !patch.covered() && patch.fill() > contrast && unlike < patch.fill() / 4;
        boolean broken = patch.hidesLines() && !patch.covered() && patch.halfRim() > 2 * contrast && unlike < contrast;
        boolean alike = isDisc(patch) && unlike <= SHADES / 2;
        boolean tinted = isDisc(patch) && unlike < Math.min(SHADES, patch.body().distanceTo(patch.board()) / 2);
        if (nearest != null && (plain || alike || broken || tinted)) {
            sides.put(point, nearest.getKey());
            if (!plain && !alike) {
                doubtful.add(point);
            }
        } else if (mayHoldAStone(patch)) {
            doubtful.add(point);
        }
    }

    /** The rim of a dialog can look like a row of stones. */
    private void doubtStonesBeside(Index point, Patch patch) {
        if (patch.covered()) {
            Arrays.stream(BoardEdge.values())
                    .map(point::next)
                    .filter(sides::containsKey)
                    .forEach(doubtful::add);
        }
    }

    private boolean mayHoldAStone(Patch patch) {
        return isDisc(patch)
                || patch.covered()
                || patch.fill() > Layout.CLEAR + contrast
                || (patch.hidesLines() && patch.blank());
    }

    private void judgeSign(Index point, Patch patch) {
        if (patch.cross() || isDisc(patch)) {
            sides.put(point, patch.cross() ? Side.BLACK : Side.WHITE);
        } else if (!patch.blank()) {
            doubtful.add(point);
        }
    }

    private static Map<Side, Colour> blackAndWhite(List<Colour> greys) {
        var shades = greys.stream().mapToDouble(Colour::brightness).summaryStatistics();
        double middle = shades.getMax() - shades.getMin() > SHADES ? (shades.getMin() + shades.getMax()) / 2 : 128;
        return usual(greys, grey -> grey.brightness() < middle);
    }

    private static Map<Side, Colour> twoColours(List<Colour> discs) {
        Colour darkest = Collections.min(discs, Comparator.comparingDouble(Colour::brightness));
        return usual(discs, disc -> disc.distanceTo(darkest) < SHADES);
    }

    private static Map<Side, Colour> usual(List<Colour> discs, Predicate<Colour> isBlack) {
        Map<Side, Colour> usual = new EnumMap<>(Side.class);
        for (Side side : Side.values()) {
            List<Colour> own = those(discs, side == Side.BLACK ? isBlack : isBlack.negate());
            if (!own.isEmpty()) {
                usual.put(side, Colour.median(own));
            }
        }
        return usual;
    }

    private static List<Colour> those(List<Colour> colours, Predicate<Colour> test) {
        return colours.stream().filter(test).toList();
    }
}
