package fivefold.formats.rif;

import fivefold.formats.games.GameDraft;
import fivefold.formats.games.GameDrafts;
import fivefold.formats.games.TextLines;
import fivefold.formats.tree.Damage;
import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.GameInfo;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a RenjuNet database, handing each game over as it goes by. */
final class RifReader {
    private static final Messages TEXT = RifFormat.TEXT;
    private static final Position BOARD = Position.empty(Rule.RENJU, 15);
    private static final Map<String, Result> RESULTS = Map.of(
            "1",
            Result.BLACK,
            "1.0",
            Result.BLACK,
            "0",
            Result.WHITE,
            "0.0",
            Result.WHITE,
            "0.5",
            Result.DRAW,
            "0,5",
            Result.DRAW);

    private final GameDrafts games;
    private final Directory directory = new Directory();
    private final Deque<RifGame> waiting = new ArrayDeque<>();

    /** One copy of each text, most of which recur in thousands of games. */
    private final Map<String, String> shared = new HashMap<>();

    private final Map<String, Rule> rules = new HashMap<>();

    private String title = "";

    RifReader(GameDrafts games) {
        this.games = games;
    }

    void read(Reader text) throws IOException, RecordException {
        try {
            readDatabase(new Elements(text));
        } catch (Damage damage) {
            games.sink().damaged(damage.fault());
        }
        handOverWaiting();
    }

    private void readDatabase(Elements xml) throws IOException, RecordException, Damage {
        title = TextLines.title(xml.preface().lines().map(String::strip).toList());
        if (!xml.enterChild() || !xml.name().equals("database")) {
            throw new RecordException(TEXT.get("notDatabase"));
        }
        while (xml.enterChild()) {
            if (xml.name().equals("games")) {
                readGames(xml);
            } else {
                directory.read(xml);
            }
        }
        xml.finish();
    }

    private void readGames(Elements xml) throws IOException, RecordException, Damage {
        while (xml.enterChild()) {
            waiting.add(RifGame.read(xml, games));
            if (directory.isReady()) {
                handOverWaiting();
            }
        }
    }

    private void handOverWaiting() throws RecordException {
        while (!waiting.isEmpty()) {
            RifGame stored = waiting.remove();
            GameDraft game = games.begin(BOARD, stored::place);
            play(stored, game);
            game.introduce(stored.info());
            describePlayers(stored, game);
            Directory.Entry tournament = lookUp(stored, "tournament", "tournament", game);
            describeOccasion(stored, tournament, game);
            describeRule(stored, tournament, game);
            stored.attributes().forEach((name, value) -> keep(name, value, game));
            game.finish();
        }
    }

    private void play(RifGame stored, GameDraft game) throws RecordException {
        try {
            for (Iterator<Move> moves = Notation.scanMoves(stored.moves(), 1); moves.hasNext(); ) {
                game.play(moves.next());
            }
        } catch (GameException unreadable) {
            games.sink().damaged(new RecordException(stored.place(), unreadable.getMessage()));
        }
    }

    private void describePlayers(RifGame stored, GameDraft game) {
        Directory.Entry black = lookUp(stored, "black", "player", game);
        Directory.Entry white = lookUp(stored, "white", "player", game);
        game.tag(GameInfo.Tag.BLACK, black.name());
        game.tag(GameInfo.Tag.WHITE, white.name());
        // The tags keep the Latin names, by which a collection knows the game. The title shows and finds the others.
        String pairing = black.bothNames() + " – " + white.bothNames();
        boolean hasNativeNames = !pairing.equals(black.name() + " – " + white.name());
        game.title(hasNativeNames ? TextLines.title(List.of(title, pairing)) : title);
        title = "";
        String score = stored.take("bresult");
        game.result(RESULTS.get(score));
        if (!score.isEmpty() && !RESULTS.containsKey(score)) {
            keep("bresult", score, game);
            games.remark(TEXT, "unknownResult", stored::place);
        }
    }

    private void describeOccasion(RifGame stored, Directory.Entry tournament, GameDraft game) {
        game.tag(GameInfo.Tag.EVENT, tournament.name());
        game.tag(GameInfo.Tag.ROUND, share(stored.take("round")));
        game.tag(
                GameInfo.Tag.SITE,
                share(Stream.of("city", "country")
                        .map(kind -> directory.find(kind, tournament.get(kind)).name())
                        .filter(name -> !name.isEmpty())
                        .collect(Collectors.joining(", "))));
        game.tag(GameInfo.Tag.DATE, share(dateOf(tournament)));
    }

    /** A game has no date of its own, so it gets the first day of its tournament, or what is known of that. */
    private static String dateOf(Directory.Entry tournament) {
        String start = tournament.get("start");
        if (!start.isEmpty() && !start.startsWith("0000")) {
            return start.endsWith("-00") ? start.substring(0, start.indexOf("-00")) : start;
        }
        String year = tournament.get("year");
        String month = tournament.get("month");
        return year.startsWith("0")
                ? ""
                : !year.isEmpty() && month.matches("0?[1-9]|1[0-2]") ? year + "-" + month : year;
    }

    private void describeRule(RifGame stored, Directory.Entry tournament, GameDraft game) {
        Directory.Entry rule = stored.attributes().containsKey("rule")
                ? lookUp(stored, "rule", "rule", game)
                : directory.find("rule", tournament.get("rule"));
        String name = share(rule.name().toLowerCase(Locale.ROOT));
        Rule stated = rules.computeIfAbsent(
                name + "/" + rule.get("category"), key -> RifRules.ruleOf(name, rule.get("category")));
        if (stated != null) {
            game.rule(stated);
        }
        List<Integer> swaps = RifRules.swapsOf(name, stored.attributes().getOrDefault("swap", ""));
        if (swaps == null) {
            games.remark(TEXT, "unknownSwaps", stored::place);
        }
        game.opening(
                name,
                swaps == null ? List.of() : swaps,
                rejected(stored.attributes().getOrDefault("alt", "")));
        Directory.Entry opening = lookUp(stored, "opening", "opening", game);
        keep("opening", (opening.get("abbr") + " " + opening.name()).strip(), game);
    }

    /** None unless the text is all points of the board. It is kept as text in any case. */
    private static List<Point> rejected(String alt) {
        try {
            List<Point> points = Notation.parsePoints(alt);
            return points.stream().allMatch(BOARD::isFree) ? points : List.of();
        } catch (GameException otherText) {
            return List.of();
        }
    }

    private Directory.Entry lookUp(RifGame stored, String attribute, String kind, GameDraft game) {
        String id = stored.take(attribute);
        Directory.Entry entry = directory.find(kind, id);
        if (entry.attributes().isEmpty() && !id.isEmpty() && !id.equals("0")) {
            keep(attribute, id, game);
            games.remark(TEXT, "unknownId", stored::place);
        }
        return entry;
    }

    private void keep(String attribute, String value, GameDraft game) {
        game.keep(share("rif:" + attribute), attribute.equals("id") ? value : share(value));
    }

    private String share(String text) {
        return shared.computeIfAbsent(text, first -> first);
    }
}
