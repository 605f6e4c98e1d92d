package fivefold.cli;

import fivefold.database.games.FilteredGames;
import fivefold.database.games.GameDatabase;
import fivefold.database.players.FaultReport;
import fivefold.database.players.OpeningGroup;
import fivefold.database.players.Profile;
import fivefold.database.players.ProfileWords;
import fivefold.database.players.Tally;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;

/** A player's profile and faults, as the commands print them. */
record ProfileReport(Profile profile, FaultReport faults) {
    private static final Messages TEXT = Messages.of(ProfileReport.class);
    private static final int OPENINGS_PRINTED = 20;

    static ProfileReport of(FilteredGames selection, GameDatabase games) throws RecordException {
        Profile profile = Profile.of(selection);
        return new ProfileReport(profile, FaultReport.of(profile, games));
    }

    String asText() {
        if (profile.games().isEmpty()) {
            return TEXT.get("db.listed", 0);
        }
        StringJoiner text = new StringJoiner("\n\n")
                .add(Console.harmless(ProfileWords.totals(profile)))
                .add(table(ProfileWords.openingColumns(), profile.openings(), OPENINGS_PRINTED));
        if (faults.games() > 0) {
            int others = faults.groups().size() - faults.openings().size();
            text.add(ProfileWords.coverage(profile, faults))
                    .add(table(ProfileWords.faultColumns(), faults.groups(), others + OPENINGS_PRINTED));
        }
        return text.toString();
    }

    JsonObject asJson() {
        return with(new JsonObject().put("names", profile.names()), profile.tally(Profile.Part.ALL))
                .put("rating", profile.rating())
                .put("asBlack", with(new JsonObject(), profile.tally(Profile.Part.AS_BLACK)))
                .put("asWhite", with(new JsonObject(), profile.tally(Profile.Part.AS_WHITE)))
                .put("placed", with(new JsonObject(), profile.tally(Profile.Part.PLACED)))
                .put("faced", with(new JsonObject(), profile.tally(Profile.Part.FACED)))
                .put(
                        "openings",
                        profile.openings().stream().map(ProfileReport::asJson).toList())
                .put("reviewed", faults.games())
                .put(
                        "faults",
                        with(new JsonObject(), faults.all())
                                .put("phases", asJson(faults.phases(), phase -> new JsonObject().put("phase", phase)))
                                .put("kinds", asJson(faults.kinds(), kind -> new JsonObject().put("kind", kind)))
                                .put("openings", asJson(faults.openings(), ProfileReport::named)));
    }

    private static JsonObject asJson(OpeningGroup opening) {
        return with(named(opening), opening.tally())
                .put("placed", opening.placed())
                .put("placements", opening.placements());
    }

    private static JsonObject named(OpeningGroup opening) {
        return new JsonObject()
                .put("moves", opening.moves())
                .put("name", opening.name())
                .put("rule", opening.rule())
                .put("size", opening.size());
    }

    private static <T> List<JsonObject> asJson(List<FaultReport.Group<T>> groups, Function<T, JsonObject> subject) {
        return groups.stream()
                .map(group -> with(subject.apply(group.subject()), group))
                .toList();
    }

    private static JsonObject with(JsonObject json, Tally tally) {
        return json.put("games", tally.games())
                .put("wins", tally.wins())
                .put("draws", tally.draws())
                .put("losses", tally.losses())
                .put("score", tally.score());
    }

    private static JsonObject with(JsonObject json, FaultReport.Group<?> group) {
        return json.put("count", group.faults().size())
                .put("graded", group.moves())
                .put("gamesLost", group.gamesLost());
    }

    /** The rows that are left out are openings. */
    private static <T> String table(List<ProfileWords.Column<T>> columns, List<T> rows, int most) {
        TextTable table = new TextTable(columns.stream()
                        .map(column -> column.digits() == 0 ? TextTable.Align.LEFT : TextTable.Align.RIGHT)
                        .toArray(TextTable.Align[]::new))
                .row(columns.stream().map(ProfileWords.Column::title).toArray(String[]::new));
        rows.stream()
                .limit(most)
                .forEach(row -> table.row(
                        columns.stream().map(column -> column.cell().apply(row)).toArray(String[]::new)));
        return rows.size() > most ? table + "\n" + TEXT.get("db.moreOpenings", rows.size() - most) : table.toString();
    }
}
