package fivefold.database.players;

import fivefold.database.games.GameDatabase;
import fivefold.game.study.Chapter;
import fivefold.game.study.PlayLog;
import fivefold.records.RecordException;
import fivefold.study.review.ReviewedGame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Where a player goes wrong, by the games that have been reviewed to the end.
 *
 * @param phases in their order
 * @param kinds the commonest first
 * @param openings those with the most faults first
 */
public record FaultReport(
        int games,
        Group<String> all,
        List<Group<PlayerMove.Phase>> phases,
        List<Group<PlayerMove.Kind>> kinds,
        List<Group<OpeningGroup>> openings) {
    /**
     * The faults that have something in common.
     *
     * @param moves among how many of the player's moves they were made
     */
    public record Group<T>(T subject, String title, int moves, List<PlayerMove> faults) {
        private static <T> Group<T> of(T subject, String title, List<PlayerMove> moves) {
            return new Group<>(
                    subject,
                    title,
                    moves.size(),
                    moves.stream().filter(PlayerMove::isFault).toList());
        }

        public int gamesLost() {
            return (int) faults.stream().filter(PlayerMove::lostTheGame).count();
        }
    }

    public static FaultReport of(Profile profile, GameDatabase database) throws RecordException {
        Set<Integer> reviewed = database.reviewedAmong(
                profile.games().stream().map(PlayerGame::row).toList());
        Map<PlayerGame, List<PlayerMove>> byGame = new LinkedHashMap<>();
        for (PlayerGame game : profile.games()) {
            if (reviewed.contains(game.row().id())) {
                database.find(game.row().id()).ifPresent(record -> addMoves(game, record, byGame));
            }
        }
        List<PlayerMove> moves = byGame.values().stream().flatMap(List::stream).toList();
        Group<String> all = Group.of("", ProfileWords.TEXT.get("allFaults"), moves);
        return new FaultReport(
                byGame.size(),
                all,
                Stream.of(PlayerMove.Phase.values())
                        .map(phase -> Group.of(
                                phase,
                                ProfileWords.of(phase),
                                moves.stream()
                                        .filter(move -> move.phase() == phase)
                                        .toList()))
                        .filter(group -> group.moves > 0)
                        .toList(),
                worstFirst(Stream.of(PlayerMove.Kind.values())
                        .map(kind -> new Group<>(
                                kind,
                                ProfileWords.TEXT.nameOf(kind),
                                moves.size(),
                                all.faults.stream()
                                        .filter(fault -> fault.kind() == kind)
                                        .toList()))),
                worstFirst(profile.openings().stream()
                        .map(opening -> Group.of(
                                opening,
                                opening.title(),
                                opening.games().stream()
                                        .flatMap(game -> byGame.getOrDefault(game, List.of()).stream())
                                        .toList()))));
    }

    /** All faults, and then the phases, the kinds and the openings. None until a game has been reviewed. */
    public List<Group<?>> groups() {
        List<Group<?>> groups = new ArrayList<>();
        if (games > 0) {
            groups.add(all);
            Stream.of(phases, kinds, openings).forEach(groups::addAll);
        }
        return groups;
    }

    /** The moves that led to where a game in Fivefold began were not the player's. */
    private static void addMoves(PlayerGame game, Chapter record, Map<PlayerGame, List<PlayerMove>> byGame) {
        ReviewedGame review = ReviewedGame.of(record);
        PlayLog log = record.info().play();
        if (review.isComplete()) {
            byGame.put(
                    game,
                    review.plies()
                            .filter(ply -> review.mover(ply) == game.side() && review.isGraded(ply))
                            .filter(ply -> log == null || ply > log.from())
                            .mapToObj(ply -> new PlayerMove(game, review, ply))
                            .toList());
        }
    }

    private static <T> List<Group<T>> worstFirst(Stream<Group<T>> groups) {
        return groups.filter(group -> !group.faults.isEmpty())
                .sorted(Comparator.comparingInt(group -> -group.faults.size()))
                .toList();
    }
}
