package fivefold.benchmarks;

import fivefold.database.games.Catalogue;
import fivefold.database.games.Filter;
import fivefold.database.games.GameColumn;
import fivefold.database.games.GameDatabase;
import fivefold.database.games.GameRow;
import fivefold.database.players.Profile;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.opening.Opening;
import fivefold.game.rules.Zobrist;
import fivefold.game.study.Chapter;
import fivefold.game.study.Extras;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Node;
import fivefold.game.study.OpeningPlay;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.json.JsonPieces;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Made-up games for measuring the collection. {@code write FOLDER FILES} writes so many files of 150,000 games, and
 * {@code search DATABASE} times look-ups in what was imported from them.
 */
public final class DatabaseBenchmark {
    private static final int GAMES_A_FILE = 150_000;
    private static final int LOOK_UPS = 2000;
    private static final int REPEATS = 21;
    private static final int THEORY_PLIES = 14;
    private static final Position EMPTY = Position.empty(Rule.RENJU, 15);

    private interface LookUp {
        void in(GameDatabase games) throws RecordException;
    }

    private DatabaseBenchmark() {}

    public static void main(String[] arguments) throws IOException, RecordException {
        Path path = Path.of(arguments[1]);
        if (arguments[0].equals("search")) {
            search(path);
            return;
        }
        Files.createDirectories(path);
        for (int file = 0; file < Integer.parseInt(arguments[2]); file++) {
            List<Chapter> games = IntStream.range(file * GAMES_A_FILE, (file + 1) * GAMES_A_FILE)
                    .mapToObj(DatabaseBenchmark::game)
                    .toList();
            Files.write(path.resolve("games-" + file + ".json"), JsonPieces.write(new Study(games, Extras.NONE)));
        }
    }

    private static void search(Path file) throws RecordException {
        Random random = new Random(1);
        double[] millis = new double[LOOK_UPS];
        double[] atTheStart = new double[20];
        for (int index = 0; index < LOOK_UPS; index++) {
            Chapter game = game(random.nextInt(GAMES_A_FILE));
            millis[index] = time(file, game.positionAt(game.mainLineEnd().prefix(random.nextInt(25))));
        }
        for (int index = 0; index < atTheStart.length; index++) {
            atTheStart[index] = time(file, EMPTY);
        }
        Arrays.sort(millis);
        Arrays.sort(atTheStart);
        System.out.printf(
                "Median %.1f ms, 99th percentile %.1f ms, empty board %.1f ms%n",
                millis[LOOK_UPS / 2], millis[LOOK_UPS * 99 / 100], atTheStart[atTheStart.length / 2]);
        filter(file);
    }

    /** Each filter is timed as the window uses it: the Explorer on the empty board, and the list in each of its orders. */
    private static void filter(Path file) throws RecordException {
        Filter.Player one = Filter.Player.named("Player 77");
        Filter.Player anybody = Filter.Player.named("");
        Map<String, Filter> filters = new LinkedHashMap<>();
        filters.put("one player", Filter.of(one));
        filters.put(
                "with colour, opener, result, dates",
                new Filter(
                        new Filter.Player("Player 77", false, Side.BLACK, Filter.Opener.PLAYER),
                        "",
                        "2000..",
                        Filter.Outcome.WIN,
                        null,
                        null));
        filters.put("part of every name", Filter.of(Filter.Player.named("pla")));
        filters.put("result and dates", new Filter(anybody, "", "2000..", Filter.Outcome.BLACK, null, null));
        filters.put("event", new Filter(anybody, "event 1", "", null, null, null));
        filters.put("none", Filter.ALL);
        Catalogue catalogue = new Catalogue();
        System.out.printf(
                "Profile, with no games in memory: median %.1f ms%n",
                timed(file, catalogue, games -> Profile.of(games.select(Filter.of(one))))[REPEATS / 2]);
        long started = System.nanoTime();
        try (GameDatabase games = new GameDatabase(file, share -> {}, catalogue)) {
            int count = games.select(Filter.ALL).rows().size();
            System.out.printf("First reading of %d games: %.0f ms%n", count, (System.nanoTime() - started) / 1e6);
            for (Map.Entry<String, Filter> named : filters.entrySet()) {
                Filter filter = named.getValue();
                double[] explorer = timed(file, catalogue, open -> open.explore(EMPTY, filter, 50));
                double slowestOrder = 0;
                for (GameColumn column : GameColumn.values()) {
                    for (Comparator<GameRow> order : List.of(column.order(false), column.order(true))) {
                        double[] list = timed(
                                file, catalogue, open -> open.select(filter).first(500, order));
                        slowestOrder = Math.max(slowestOrder, list[REPEATS / 2]);
                    }
                }
                System.out.printf(
                        "%-35s %6d games. Explorer: median %.1f ms, slowest %.1f ms. List: median %.1f ms in its slowest order%n",
                        named.getKey(),
                        games.select(filter).rows().size(),
                        explorer[REPEATS / 2],
                        explorer[REPEATS - 1],
                        slowestOrder);
            }
        }
    }

    /** The times in order, each with opening the file. */
    private static double[] timed(Path file, Catalogue catalogue, LookUp lookUp) throws RecordException {
        double[] millis = new double[REPEATS];
        for (int index = 0; index < REPEATS; index++) {
            long started = System.nanoTime();
            try (GameDatabase games = new GameDatabase(file, share -> {}, catalogue)) {
                lookUp.in(games);
            }
            millis[index] = (System.nanoTime() - started) / 1e6;
        }
        Arrays.sort(millis);
        return millis;
    }

    /** As the Explorer does it: with opening the file, and fifty games to list. */
    private static double time(Path file, Position position) throws RecordException {
        long started = System.nanoTime();
        try (GameDatabase games = new GameDatabase(file, share -> {})) {
            if (games.explore(position, Filter.ALL, 50).total().games() == 0) {
                throw new IllegalStateException("Not found: " + position);
            }
        }
        return (System.nanoTime() - started) / 1e6;
    }

    /** 20 to 70 moves. Early ones are drawn from a few that each position favours, as in games that follow theory. */
    private static Chapter game(int number) {
        Random random = new Random(Zobrist.scramble(number));
        List<Move> moves = new ArrayList<>(Opening.values()[(int) (26 * Math.pow(random.nextDouble(), 2))].moves());
        for (int length = random.nextInt(20, 71); moves.size() < length; ) {
            Random source = moves.size() > THEORY_PLIES
                    ? random
                    : new Random(Zobrist.scramble(moves.hashCode() + (long) -Math.log(random.nextDouble())));
            Point next;
            do {
                next = Point.of(source.nextInt(2, 13), source.nextInt(2, 13));
            } while (moves.contains(next));
            moves.add(next);
        }
        GameInfo info = GameInfo.NONE
                .with(GameInfo.Tag.BLACK, "Player " + random.nextInt(5000))
                .with(GameInfo.Tag.WHITE, "Player " + random.nextInt(5000))
                .with(GameInfo.Tag.EVENT, "Event " + number / 60)
                .with(
                        GameInfo.Tag.DATE,
                        LocalDate.of(1990, 1, 1)
                                .plusDays(random.nextInt(13_000))
                                .toString())
                .withResult(Result.values()[random.nextInt(3)])
                .withOpening(new OpeningPlay("rif", random.nextBoolean() ? List.of(3) : List.of(), List.of()));
        Extras ratings = new Extras(Map.of(
                "sgf:BR", Integer.toString(random.nextInt(1200, 2600)),
                "sgf:WR", Integer.toString(random.nextInt(1200, 2600))));
        return new Chapter("", EMPTY, false, info, Node.EMPTY_ROOT.withChildren(Node.chain(moves)), ratings);
    }
}
