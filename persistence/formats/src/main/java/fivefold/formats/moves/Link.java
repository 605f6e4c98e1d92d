package fivefold.formats.moves;

import fivefold.formats.games.Line;
import fivefold.formats.games.Lines;
import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A link to a site that keeps the game in its address, and the words around it. Nothing is ever fetched. */
record Link(Site site, String payload, String label) {
    private static final int SIZE = Position.DEFAULT_SIZE;
    private static final int HEX = 16;
    private static final Pattern WORD = Pattern.compile("[^\\s<>\"()\\[\\]\\P{ASCII}]++");
    private static final Pattern ADDRESS =
            Pattern.compile("https?://\\S++|www\\.\\S++|[a-z0-9.]{0,60}renju[a-z]*+\\.[a-z]++/\\S*+");

    /** Each is known by the form of its address and not by its host, since several have mirrors. */
    enum Site {
        LFZ("renju\\.html#(.*)"),
        PORTAL("/board/?\\?(?:[^#]{0,200}&)?mvs?=([^&#]*+)"),
        NOTE("#((?:gid|[gbwcopl])(?::|%3a).*)"),
        CALCULATOR("#/((?:[a-z]\\d).*)");

        @SuppressWarnings("ImmutableEnumChecker") // a Pattern is immutable
        private final Pattern form;

        Site(String form) {
            this.form = Pattern.compile(form);
        }
    }

    /** The links of a line; none for most. */
    static List<Link> in(Line line) {
        String plain = line.plain();
        if (plain.indexOf('#') < 0 && plain.indexOf('?') < 0) {
            return List.of();
        }
        List<Link> links = new ArrayList<>();
        List<String> around = new ArrayList<>();
        int used = 0;
        for (Matcher word = WORD.matcher(plain); word.find(); ) {
            Link link = of(word.group());
            if (link != null) {
                links.add(link);
                around.add(line.text().substring(used, word.start()).strip());
                used = word.end();
            }
        }
        if (!links.isEmpty()) {
            around.add(line.text().substring(used).strip());
            links.set(0, new Link(links.get(0).site, links.get(0).payload, Lines.title(around)));
        }
        return links;
    }

    /** Whether the line is nothing but an address, of whatever site. */
    static boolean isAddress(Line line) {
        return line.plain().indexOf('/') >= 0 && ADDRESS.matcher(line.plain()).matches();
    }

    private static @Nullable Link of(String word) {
        for (Site site : Site.values()) {
            Matcher match = site.form.matcher(word);
            if (match.find()) {
                return new Link(site, match.group(1), "");
            }
        }
        return null;
    }

    /** A {@link GameException} says what cannot be read. */
    Diagram diagram() {
        Diagram diagram = switch (site) {
            case LFZ -> lfz();
            case PORTAL -> portal();
            case NOTE -> note();
            case CALCULATOR -> Diagram.of(0, Notation.parseMoves(payload));
        };
        if (diagram.everyMove().findAny().isEmpty()) {
            throw new GameException(MoveTextFormat.TEXT.get("link.noMoves"));
        }
        return diagram;
    }

    /** {@code moves&black&white&size&offset}, of which the later ones may be missing. */
    private Diagram lfz() {
        List<String> parts =
                new ArrayList<>(List.of(payload.replace("&amp;", "&").split("[&%]", -1)));
        parts.addAll(List.of("", "", "", ""));
        String size = parts.get(3);
        if (!size.matches("\\d{0,4}")) {
            throw new GameException(MoveTextFormat.TEXT.get(
                    "size.unreadable", Line.excerpt(size), Position.MIN_SIZE, Position.MAX_SIZE));
        }
        return new Diagram(
                size.isEmpty() ? SIZE : Integer.parseInt(size),
                Notation.parsePoints(parts.get(1)),
                Notation.parsePoints(parts.get(2)),
                Side.BLACK,
                Notation.parseMoves(parts.get(0)),
                parts.stream()
                        .skip(4)
                        .filter(part -> !part.isEmpty() && !part.equals("0"))
                        .toList());
    }

    /** Two hex digits a move, counted from the top left. */
    private Diagram portal() {
        String digits =
                payload.endsWith(".") || payload.endsWith(",") ? payload.substring(0, payload.length() - 1) : payload;
        List<Move> moves = new ArrayList<>();
        for (int i = 0; i < digits.length(); i += 2) {
            int x = Character.digit(digits.charAt(i), HEX);
            int y = i + 1 < digits.length() ? Character.digit(digits.charAt(i + 1), HEX) : -1;
            if (x < 0 || x >= SIZE || y < 0 || y >= SIZE) {
                throw new GameException(MoveTextFormat.TEXT.get("link.unreadable", Line.excerpt(digits.substring(i))));
            }
            moves.add(Point.of(x, SIZE - 1 - y));
        }
        return Diagram.of(SIZE, moves);
    }

    /** Parts such as {@code g:H8I9} between commas. */
    private Diagram note() {
        Map<String, String> given = new HashMap<>();
        List<String> leftOut = new ArrayList<>();
        for (String part : payload.replace("%3a", ":").replace("%2c", ",").split(",", -1)) {
            boolean known =
                    part.matches("[gbw]:.*|o:i") && given.putIfAbsent(part.substring(0, 1), part.substring(2)) == null;
            if (!known && !part.isEmpty()) {
                leftOut.add(part);
            }
        }
        List<Move> moves = Notation.parseMoves(given.getOrDefault("g", ""));
        leftOut.remove("c:" + moves.size());
        return new Diagram(
                SIZE,
                Notation.parsePoints(given.getOrDefault("b", "")),
                Notation.parsePoints(given.getOrDefault("w", "")),
                given.containsKey("o") ? Side.WHITE : Side.BLACK,
                moves,
                leftOut);
    }
}
