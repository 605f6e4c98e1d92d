package fivefold.database.players;

import fivefold.game.Position;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts a profile into the user's language, for the window and the terminal alike. */
public final class ProfileWords {
    static final Messages TEXT = Messages.of(ProfileWords.class);

    /** A column of a table. {@code digits} is the width that its figures need, or 0 for one of text. */
    public record Column<T>(String title, int digits, Function<T, String> cell) {}

    private ProfileWords() {}

    /** The player's results: a line for all games, one for the colours, and one for who placed the opening. */
    public static String totals(Profile profile) {
        Tally all = profile.tally(Profile.Part.ALL);
        String names = Words.list(profile.names());
        return Stream.of(
                        TEXT.get(
                                "totals",
                                profile.rating() == null ? names : TEXT.get("rated", names, profile.rating()),
                                all.games(),
                                all.wins(),
                                all.draws(),
                                all.losses(),
                                score(all)),
                        parts(profile, Profile.Part.AS_BLACK, Profile.Part.AS_WHITE),
                        parts(profile, Profile.Part.PLACED, Profile.Part.FACED))
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    public static List<Column<OpeningGroup>> openingColumns() {
        return List.of(
                new Column<>(TEXT.get("opening"), 0, OpeningGroup::title),
                new Column<>(TEXT.get("games"), 8, group -> number(group.games().size())),
                new Column<>(TEXT.get("placed"), 8, group -> number(group.placed())),
                new Column<>(TEXT.get("results"), 13, group -> results(group.tally())),
                new Column<>(TEXT.get("score"), 7, group -> score(group.tally())),
                new Column<>(TEXT.get("rule"), 0, group -> Words.board(Position.empty(group.rule(), group.size()))));
    }

    /** How many of the games the faults are from. */
    public static String coverage(Profile profile, FaultReport faults) {
        return TEXT.get("reviewed", faults.games(), profile.games().size());
    }

    public static List<Column<FaultReport.Group<?>>> faultColumns() {
        return List.of(
                new Column<>(TEXT.get("where"), 0, ProfileWords::title),
                new Column<>(
                        TEXT.get("faults"), 8, group -> number(group.faults().size())),
                new Column<>(
                        TEXT.get("ofMoves"), 10, group -> share(group.faults().size(), group.moves())),
                new Column<>(TEXT.get("gamesLost"), 12, group -> number(group.gamesLost())));
    }

    static String of(PlayerMove.Phase phase) {
        return switch (phase) {
            case EARLY -> TEXT.get("phase.range", 1, PlayerMove.LAST_EARLY);
            case MIDDLE -> TEXT.get("phase.range", PlayerMove.LAST_EARLY + 1, PlayerMove.LAST_MIDDLE);
            case LATE -> TEXT.get("phase.from", PlayerMove.LAST_MIDDLE + 1);
        };
    }

    private static String title(FaultReport.Group<?> group) {
        return group.subject() instanceof OpeningGroup ? TEXT.get("inOpening", group.title()) : group.title();
    }

    private static String parts(Profile profile, Profile.Part... parts) {
        StringJoiner line = new StringJoiner(" · ");
        for (Profile.Part part : parts) {
            Tally tally = profile.tally(part);
            if (tally.games() > 0) {
                line.add(TEXT.get("part", TEXT.nameOf(part), score(tally), tally.games()));
            }
        }
        return line.toString();
    }

    private static String results(Tally tally) {
        return tally.wins() + " · " + tally.draws() + " · " + tally.losses();
    }

    private static String score(Tally tally) {
        Double score = tally.score();
        return score == null ? "–" : percent(score);
    }

    private static String share(int part, int whole) {
        return whole == 0 ? "–" : percent((double) part / whole);
    }

    private static String percent(double share) {
        return TEXT.get("percent", Math.round(100 * share));
    }

    private static String number(int count) {
        return TEXT.get("number", count);
    }
}
