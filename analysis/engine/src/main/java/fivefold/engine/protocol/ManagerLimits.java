package fivefold.engine.protocol;

import fivefold.engine.Request;
import java.time.Duration;

/** The manager's settings, and the time and memory that they leave for a search. */
final class ManagerLimits {
    private static final long UNSET = -1;
    private static final long USUAL_TURN_MILLIS = 5_000;
    private static final int MOVES_TO_GO = 14;
    /** Left on the clock for the moves of a long game, each of which takes a little time however fast it is played. */
    private static final long CLOCK_RESERVE_MILLIS = 700;
    /** For the search to stop and the answer to travel; a twentieth of the time is added, up to the most. */
    private static final long LEAST_RESERVE_MILLIS = 12;

    private static final long MOST_RESERVE_MILLIS = 300;
    private static final int MOST_THREADS = 256;
    /** What Java and Fivefold take beside the table. */
    private static final long OVERHEAD_MEGABYTES = 200;

    private static final long SMALL_TABLE_MEGABYTES = 32;
    private static final long LARGE_TABLE_MEGABYTES = 512;
    /** Claiming a large table takes a while, and short turns do not fill one. */
    private static final long LONG_TURN_MILLIS = 3_000;

    private long turn = UNSET;
    private long match;
    private long left = UNSET;

    /** A manager that sends {@code time_left} keeps the clock itself, and may send it before {@code START}. */
    private boolean managerKeepsClock;

    private long depth;
    private long nodes;
    private long threads = 1;
    private long memoryBytes;
    private long tableKilobytes;

    /** Takes a setting, if it is one of these. Below 1, a limit means none. */
    void set(String key, long value) {
        switch (key) {
            case "timeout_turn" -> turn = Math.max(0, Math.min(value, Integer.MAX_VALUE));
            case "timeout_match" -> {
                managerKeepsClock &= value > 0;
                match = value;
                newGame();
            }
            case "time_left" -> {
                left = value >= Integer.MAX_VALUE || (value <= 0 && match <= 0) ? UNSET : Math.max(0, value);
                managerKeepsClock = left != UNSET;
            }
            case "max_depth" -> depth = Math.min(value, Integer.MAX_VALUE);
            case "max_node" -> nodes = value;
            case "thread_num" -> threads = Math.max(1, Math.min(value, MOST_THREADS));
            case "max_memory" -> memoryBytes = value;
            case "hash_size" -> tableKilobytes = value;
            default -> {}
        }
    }

    /** Winds up the clock, unless the manager keeps it. */
    void newGame() {
        if (!managerKeepsClock) {
            left = match > 0 ? Math.min(match, Integer.MAX_VALUE) : UNSET;
        }
    }

    /** Keeps the clock for a manager that does not send it before each move. */
    void spend(Duration time) {
        left = left == UNSET ? UNSET : Math.max(0, left - time.toMillis());
    }

    /** The limits of a move of whose time so much has already gone. */
    Request request(Duration gone) {
        Request request = Request.UNLIMITED
                .withThreads((int) threads)
                .withDepth(depth > 0 ? (int) depth : Request.UNLIMITED.depth())
                .withNodes(nodes > 0 ? nodes : Request.UNLIMITED.nodes());
        long millis = allowance();
        if (millis == Long.MAX_VALUE) {
            return request;
        }
        long reserve = Math.min(LEAST_RESERVE_MILLIS + millis / 20, MOST_RESERVE_MILLIS);
        return request.withTime(Duration.ofMillis(Math.max(0, millis - reserve - gone.toMillis())));
    }

    /** Whether a request is meant to run until it is stopped, which GUIs say with a time of an hour or so. */
    static boolean isEndless(Request request) {
        Duration time = request.time();
        return time != null && time.toMinutes() >= 30;
    }

    int tableMegabytes() {
        long room = memoryBytes > 0 ? (memoryBytes >> 20) - OVERHEAD_MEGABYTES : Long.MAX_VALUE;
        long usual = memoryBytes > 0 && turn >= LONG_TURN_MILLIS ? LARGE_TABLE_MEGABYTES : SMALL_TABLE_MEGABYTES;
        long wanted = tableKilobytes > 0 ? tableKilobytes >> 10 : usual;
        return (int) Math.max(
                1, Math.min(Math.min(wanted, room), Runtime.getRuntime().maxMemory() >> 21));
    }

    /** A turn of 0 means "at once", unless a limit on depth or nodes is there to take its place. */
    private long allowance() {
        long share = left == UNSET ? Long.MAX_VALUE : Math.max(0, left - CLOCK_RESERVE_MILLIS) / MOVES_TO_GO;
        if (turn > 0) {
            return Math.min(turn, share);
        }
        if (depth > 0 || nodes > 0) {
            return share;
        }
        return turn == 0 ? 0 : left == UNSET ? USUAL_TURN_MILLIS : share;
    }
}
