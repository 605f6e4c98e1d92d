package fivefold.engine.protocol;

import static java.util.Objects.requireNonNullElse;

import fivefold.engine.external.ProtocolText;
import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The position as the manager has described it. A command that cannot be followed is a {@link GameException}. */
final class ManagerBoard {
    private static final Messages TEXT = Messages.of(ManagerBoard.class);
    private static final Pattern STONE = Pattern.compile("(-?\\d+ *, *-?\\d+)(?: *, *(\\d))?");
    private static final Pattern PASS = Pattern.compile("-1 *, *-1");

    private Rule rule = Rule.FREESTYLE;
    private @Nullable Position position;

    private record Stone(Move move, boolean own) {}

    Position position() {
        if (position == null) {
            throw new GameException(TEXT.get("notStarted"));
        }
        return position;
    }

    boolean hasSize(int size) {
        return position != null && position.size() == size;
    }

    void clear(int size) {
        position = Position.empty(rule, size);
    }

    /** 2 is a continuous game in the protocol, but Renju to the Yixin programs. */
    void setRule(long code) {
        rule = switch ((int) Math.min(code, Integer.MAX_VALUE)) {
            case 0, 6 -> Rule.FREESTYLE;
            case 1 -> Rule.STANDARD;
            case 2, 4, 5 -> Rule.RENJU;
            case 8, 9 -> Rule.CARO;
            default -> throw new GameException(TEXT.get("unknownRule", code));
        };
        position = position == null ? null : position.withRule(rule);
    }

    void play(List<? extends Move> moves) {
        for (Move move : moves) {
            position = position().play(move);
        }
    }

    void takeBack(String text) {
        Point point = point(text);
        Side owner = position().stoneAt(point);
        if (owner == null) {
            throw new GameException(TEXT.get("noStone", text));
        }
        position = position().withStone(point, null).withTurn(owner);
    }

    Move move(String text) {
        return PASS.matcher(text).matches() ? Move.PASS : point(text);
    }

    Point point(String text) {
        Point point = ProtocolText.point(text, position().size());
        if (point == null) {
            throw new GameException(TEXT.get("noPoint", text));
        }
        return point;
    }

    /** Sets up a game from its moves in order, whatever their owners are said to be. */
    void setMoves(List<String> lines) {
        position = Position.empty(rule, position().size())
                .play(stones(lines).stream().map(Stone::move).toList());
    }

    /**
     * Sets up the engine's stones and the opponent's. The counts tell the colours, or else the first stone is black.
     *
     * @param ownTurn false if an engine that is one stone ahead is not to move
     */
    void setStones(List<String> lines, boolean ownTurn) {
        List<Stone> stones = stones(lines);
        long behind = stones.size() - 2 * stones.stream().filter(Stone::own).count();
        boolean black = behind == 0 || (behind != 1 && stones.get(0).own());
        Side own = black ? Side.BLACK : Side.WHITE;
        Side toMove = behind == -1 && !ownTurn ? own.opponent() : own;
        position = Position.setUp(rule, position().size(), pointsOf(stones, black), pointsOf(stones, !black), toMove);
    }

    private List<Stone> stones(List<String> lines) {
        List<Stone> stones = new ArrayList<>();
        for (String line : lines) {
            Matcher parts = STONE.matcher(line);
            if (!parts.matches() || !requireNonNullElse(parts.group(2), "1").matches("[12]")) {
                throw new GameException(TEXT.get("badStone", line));
            }
            boolean own = parts.group(2) == null
                    ? (lines.size() - stones.size()) % 2 == 0
                    : parts.group(2).equals("1");
            stones.add(new Stone(move(parts.group(1)), own));
        }
        return stones;
    }

    private static List<Point> pointsOf(List<Stone> stones, boolean own) {
        return stones.stream()
                .filter(stone -> stone.own() == own && stone.move() instanceof Point)
                .map(stone -> (Point) stone.move())
                .toList();
    }
}
