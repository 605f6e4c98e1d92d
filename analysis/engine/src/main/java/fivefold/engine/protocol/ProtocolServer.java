package fivefold.engine.protocol;

import fivefold.engine.Engine;
import fivefold.engine.EngineException;
import fivefold.engine.Request;
import fivefold.engine.external.ProtocolText;
import fivefold.game.GameException;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.text.Messages;
import java.io.InputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Answers a Gomocup manager or a Yixin GUI. What cannot be followed gets an {@code ERROR}, and changes nothing. */
public final class ProtocolServer {
    private static final Messages TEXT = Messages.of(ProtocolServer.class);
    private static final int MOST_LISTED = 4 * Position.MAX_SIZE * Position.MAX_SIZE;

    private final String about;
    private final ManagerInput inbox;
    private final Consumer<String> out;
    private final ManagerBoard board = new ManagerBoard();
    private final ManagerLimits limits = new ManagerLimits();
    private final SearchMessages commentary;
    private final MoveChooser chooser;

    /** {@code out} must write its text and a line end at once. */
    public ProtocolServer(Engine engine, String version, InputStream in, Consumer<String> out) {
        this.out = out;
        about = "name=\"" + engine.name() + "\", version=\"" + version + "\"";
        inbox = new ManagerInput(in);
        commentary = new SearchMessages(out);
        chooser = new MoveChooser(engine, limits, inbox, commentary);
    }

    /** Runs until {@code END}, or the end of the input. */
    public void run() throws InterruptedException {
        try (chooser) {
            for (String line = inbox.next(); !ManagerInput.isEnd(line); line = inbox.next()) {
                String[] words = line.split("\\s+", 2);
                try {
                    obey(words[0].toUpperCase(Locale.ROOT), words.length > 1 ? words[1] : "");
                } catch (GameException | EngineException refusal) {
                    out.accept("ERROR " + refusal.getMessage());
                }
            }
        }
    }

    private void obey(String command, String argument) throws InterruptedException {
        switch (command) {
            case "ABOUT" -> out.accept(about);
            case "START", "RECTSTART" -> start(sideOf(argument));
            case "RESTART" -> start(board.position().size());
            case "INFO" -> set(argument.toLowerCase(Locale.ROOT).split("\\s+", 2));
            case "BEGIN" -> think(1);
            case "TURN" -> {
                board.play(List.of(board.move(argument)));
                think(1);
            }
            case "BOARD" -> {
                board.setStones(listed(argument), true);
                think(1);
            }
            case "TAKEBACK" -> {
                board.takeBack(argument);
                out.accept("OK");
            }
            case "SWAP2BOARD" -> {
                board.setMoves(listed(argument));
                answer(chooser.swap2(board.position()));
            }
            default -> obeyYixin(command, argument);
        }
    }

    private void obeyYixin(String command, String argument) throws InterruptedException {
        switch (command) {
            case "YXSHOWINFO" -> {
                commentary.beWatched();
                out.accept("MESSAGE INFO MAX_THREAD_NUM 256\nMESSAGE INFO MAX_HASH_SIZE 23");
            }
            case "YXBOARD" -> board.setStones(listed(argument), false);
            case "YXNBEST" -> think(Math.max(1, whole(argument)));
            case "YXSEARCHDEFEND" -> think(Request.ALL_LINES);
            case "YXBALANCEONE" ->
                answer(chooser.balancing(board.position(), 1, argument.isEmpty() ? 0 : whole(argument)));
            case "YXBALANCETWO" ->
                answer(chooser.balancing(board.position(), 2, argument.isEmpty() ? 0 : whole(argument)));
            case "YXBLOCK" ->
                chooser.blocked()
                        .addAll(listed(argument).stream().map(board::point).toList());
            case "YXBLOCKUNDO" ->
                listed(argument).stream().map(board::point).toList().forEach(chooser.blocked()::remove);
            case "YXBLOCKRESET" -> chooser.blocked().clear();
            case "YXHASHCLEAR" -> chooser.forget();
            case "YXSHOWFORBID" -> out.accept(forbidden(board.position()));
            default -> out.accept("UNKNOWN " + TEXT.get("unknownCommand", command.replaceAll("\\p{Cc}", "?")));
        }
    }

    /** GUIs start again before each position, so the blocked points and what the search remembers outlast this. */
    private void start(int size) {
        boolean resized = !board.hasSize(size);
        board.clear(size);
        if (resized) {
            chooser.blocked().clear();
        }
        chooser.warmUp(board.position());
        limits.newGame();
        out.accept("OK");
    }

    /** Settings that are unknown, or are not numbers, are ignored, as the protocol asks. */
    private void set(String[] setting) {
        if (setting.length < 2 || !setting[1].matches("-?\\d{1,40}")) {
            return;
        }
        BigInteger number = new BigInteger(setting[1]);
        long value = number.bitLength() < Long.SIZE ? number.longValue() : number.signum() * Long.MAX_VALUE;
        switch (setting[0]) {
            case "rule" -> board.setRule(value);
            case "show_detail" -> commentary.setDetail(value);
            default -> limits.set(setting[0], value);
        }
    }

    private void think(int lines) {
        answer(chooser.best(board.position(), lines));
    }

    private void answer(List<Point> moves) {
        board.play(moves);
        out.accept(
                moves.isEmpty()
                        ? "SWAP"
                        : ProtocolText.of(moves, board.position().size()));
    }

    /** The entries up to {@code DONE}, one a line or several. */
    private List<String> listed(String first) throws InterruptedException {
        List<String> entries = new ArrayList<>();
        for (String line = first; !ManagerInput.isEnd(line); line = inbox.next()) {
            for (String entry : line.replaceAll("\\s*,\\s*", ",").split("\\s+", -1)) {
                if (entry.equalsIgnoreCase("DONE")) {
                    return entries;
                }
                if (!entry.isEmpty() && entries.size() < MOST_LISTED) {
                    entries.add(entry);
                }
            }
        }
        throw new GameException(TEXT.get("noDone"));
    }

    private static String forbidden(Position position) {
        List<Point> points = position.toMove() == Side.BLACK ? position.forbiddenPoints() : List.of();
        return points.stream()
                .map(point -> String.format(Locale.ROOT, "%02d%02d", point.column(), position.size() - 1 - point.row()))
                .collect(Collectors.joining("", "FORBID ", "."));
    }

    /** One number, or two that are equal: {@code 15,15} in the protocol, and {@code 15 15} from Yixin-Board. */
    private static int sideOf(String sides) {
        String[] parts = sides.split("\\s*,\\s*|\\s+", 2);
        if (parts.length == 2 && whole(parts[0]) != whole(parts[1])) {
            throw new GameException(TEXT.get("notSquare"));
        }
        return whole(parts[0]);
    }

    private static int whole(String text) {
        if (!text.matches("[+-]?\\d{1,9}")) {
            throw new GameException(TEXT.get("notNumber", text));
        }
        return Integer.parseInt(text);
    }
}
