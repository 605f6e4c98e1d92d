package fivefold.study.library;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Symmetry;
import fivefold.game.study.Chapter;
import fivefold.game.study.Signpost;
import fivefold.game.symmetry.Symmetries;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The moves that lead from the position on the board to one that its chapter holds.
 *
 * @param continuations one for each point, the node's own first
 */
public record Surroundings(List<Continuation> continuations) {

    /** Walking on is best where there is more to walk, or to read. */
    private static final Comparator<Place> WORTH_WALKING = Comparator.comparing(
                    (Place place) -> place.node().childCount() > 0)
            .thenComparing(place -> !place.comment().isEmpty());

    private static final Comparator<Place> WORTH_SHOWING = Comparator.comparing(
                    (Place place) -> !place.signpost().text().isEmpty())
            .thenComparing(place -> !place.signpost().equals(Signpost.NONE));

    /** What the node itself says, which takes no search. */
    public static Surroundings own(Place here, int size) {
        Map<Point, Continuation> own = new LinkedHashMap<>();
        for (int i = 0; i < here.node().childCount(); i++) {
            Place child = here.child(i);
            if (child.node().move() instanceof Point stored) {
                Point point = here.symmetry().apply(stored, size);
                own.putIfAbsent(point, new Continuation(point, Continuation.Kind.OWN, child));
            }
        }
        return new Surroundings(List.copyOf(own.values()));
    }

    /** Searches the chapter for {@code seen}, the position of {@code here} as it lies on the board. */
    public static Surroundings search(Chapter chapter, Place here, Position seen) {
        int size = seen.size();
        List<Symmetry> mirrors = Symmetries.of(seen);
        Map<Point, Continuation> found = new LinkedHashMap<>();
        own(here, size).continuations.forEach(own -> found.put(own.point(), own));

        new Occurrences(seen).find(chapter, same -> {}, (point, place) -> {
            for (Symmetry mirror : mirrors) {
                Point image = mirror.apply(point, size);
                Place turned = place.turnedBy(mirror);
                Continuation known = found.get(image);
                if (known != null) {
                    found.put(image, improved(known, turned, size));
                } else {
                    boolean twin = mirrors.stream().anyMatch(other -> found.containsKey(other.apply(image, size)));
                    Continuation.Kind kind = twin ? Continuation.Kind.TWIN : Continuation.Kind.ELSEWHERE;
                    found.put(image, new Continuation(image, kind, turned));
                }
            }
        });

        return new Surroundings(List.copyOf(found.values()));
    }

    public @Nullable Continuation at(Move move) {
        return continuations.stream()
                .filter(continuation -> continuation.point().equals(move))
                .findFirst()
                .orElse(null);
    }

    /** An own move keeps its place and its text, and borrows only what it lacks. */
    private static Continuation improved(Continuation known, Place other, int size) {
        Comparator<Place> endsInThisMove = Comparator.comparing(
                place -> place.symmetry().apply(place.node().move(), size).equals(known.point()));
        boolean walk = known.kind() != Continuation.Kind.OWN
                && WORTH_WALKING.thenComparing(endsInThisMove).compare(other, known.place()) > 0;
        boolean show = WORTH_SHOWING.thenComparing(endsInThisMove).compare(other, known.signed()) > 0;
        return new Continuation(
                known.point(),
                known.kind(),
                walk ? other : known.place(),
                show ? other : known.signed(),
                Math.max(known.movesBelow(), other.node().movesBelow()));
    }
}
