package fivefold.formats.moves;

import fivefold.formats.games.TextLine;
import fivefold.formats.games.TextLines;
import fivefold.formats.games.Wording;
import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A link to a site that keeps the game in its address, and the words around it. Nothing is ever fetched. */
record SiteLink(Site site, String payload, String label) {
    private static final int SIZE = Position.DEFAULT_SIZE;
    private static final int HEX = 16;
    private static final Pattern WORD = Pattern.compile("[^\\s<>\"()\\[\\]\\P{ASCII}]++");
    private static final Pattern ADDRESS =
            Pattern.compile("https?://\\S++|www\\.\\S++|[a-z0-9.]{0,60}renju[a-z]*+\\.[a-z]++/\\S*+");

    private static final Pattern POINT = Pattern.compile(Tokenizer.POINT);

    /** What lfz084's tool copies as text: {@code moves{black}{white}}. */
    private static final Pattern LFZ_CODE = Pattern.compile("P\\{P}\\{P}".replace("P", "((?:[a-o]\\d\\d?+)*+)"));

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
    static List<SiteLink> in(TextLine line) {
        String plain = line.plain();
        Matcher code = LFZ_CODE.matcher(plain);
        if (plain.endsWith("}") && code.matches()) {
            return List.of(new SiteLink(Site.LFZ, code.replaceFirst("$1&$2&$3"), ""));
        }
        if (plain.indexOf('#') < 0 && plain.indexOf('?') < 0) {
            return List.of();
        }
        List<SiteLink> links = new ArrayList<>();
        List<String> around = new ArrayList<>();
        int used = 0;
        for (Matcher word = WORD.matcher(plain); word.find(); ) {
            SiteLink link = of(word.group());
            if (link != null) {
                links.add(link);
                around.add(line.text().substring(used, word.start()).strip());
                used = word.end();
            }
        }
        if (!links.isEmpty()) {
            around.add(line.text().substring(used).strip());
            links.set(0, new SiteLink(links.get(0).site, links.get(0).payload, TextLines.title(around)));
        }
        return links;
    }

    /** Whether the line is nothing but an address, of whatever site. */
    static boolean isAddress(TextLine line) {
        return line.plain().indexOf('/') >= 0 && ADDRESS.matcher(line.plain()).matches();
    }

    private static @Nullable SiteLink of(String word) {
        for (Site site : Site.values()) {
            Matcher match = site.form.matcher(word);
            if (match.find()) {
                return new SiteLink(site, match.group(1), "");
            }
        }
        return null;
    }

    Passage.Given asPassage(TextLine line) {
        String parts = Messages.excerpt(String.join(", ", leftOut()));
        List<String> warnings = parts.isEmpty()
                ? List.of()
                : List.of(MoveTextFormat.TEXT.get("link.partsLeftOut", line.place(), parts));
        return new Passage.Given(line, label, this::setUp, false, warnings);
    }

    private SetUp setUp() {
        SetUp setUp = switch (site) {
            case LFZ -> lfz();
            case PORTAL -> portal().withRule(Rule.RENJU);
            case NOTE -> note().withRule(Rule.RENJU);
            case CALCULATOR -> SetUp.ofMoves(0, Notation.parseMoves(payload));
        };
        if (setUp.everyMove().findAny().isEmpty()) {
            throw new GameException(MoveTextFormat.TEXT.get("link.noMoves"));
        }
        return setUp;
    }

    /** The parts that are neither moves nor stones. */
    private List<String> leftOut() {
        return switch (site) {
            case LFZ ->
                lfzParts().stream()
                        .skip(4)
                        .filter(part -> !part.isEmpty() && !part.equals("0"))
                        .toList();
            case NOTE -> {
                List<String> parts = new ArrayList<>(noteParts());
                parts.removeAll(noteFields().values());
                parts.remove("c:" + POINT.matcher(noteField("g")).results().count());
                yield parts;
            }
            case PORTAL, CALCULATOR -> List.of();
        };
    }

    /** {@code moves&black&white&size&offset}, of which the later ones may be missing. */
    private List<String> lfzParts() {
        return List.of((payload.replace("&amp;", "&") + "&&&&").split("[&%]", -1));
    }

    private SetUp lfz() {
        List<String> parts = lfzParts();
        int size = parts.get(3).isEmpty() ? SIZE : Wording.sizeOf(parts.get(3));
        return new SetUp(
                size,
                Notation.parsePoints(fromLfz(parts.get(1), size)),
                Notation.parsePoints(fromLfz(parts.get(2), size)),
                Side.BLACK,
                Notation.parseMoves(fromLfz(parts.get(0), size)),
                null);
    }

    /** That site calls the top row 15 on every board, and a pass A0. */
    private static String fromLfz(String points, int size) {
        return POINT.matcher(points).replaceAll(point -> {
            int row = Integer.parseInt(point.group().substring(1)) - Math.max(0, SIZE - size);
            if (point.group().equals("a0")) {
                return "pass ";
            }
            if (row < 1) {
                throw new GameException(MoveTextFormat.TEXT.get("link.unreadable", point.group()));
            }
            return point.group().substring(0, 1) + row;
        });
    }

    /** Two hex digits a move, counted from the top left. */
    private SetUp portal() {
        String digits =
                payload.endsWith(".") || payload.endsWith(",") ? payload.substring(0, payload.length() - 1) : payload;
        List<Move> moves = new ArrayList<>();
        for (int i = 0; i < digits.length(); i += 2) {
            int x = Character.digit(digits.charAt(i), HEX);
            int y = i + 1 < digits.length() ? Character.digit(digits.charAt(i + 1), HEX) : -1;
            if (x < 0 || x >= SIZE || y < 0 || y >= SIZE) {
                throw new GameException(
                        MoveTextFormat.TEXT.get("link.unreadable", Messages.excerpt(digits.substring(i))));
            }
            moves.add(Point.of(x, SIZE - 1 - y));
        }
        return SetUp.ofMoves(SIZE, moves);
    }

    private SetUp note() {
        return new SetUp(
                SIZE,
                Notation.parsePoints(noteField("b")),
                Notation.parsePoints(noteField("w")),
                noteField("o").isEmpty() ? Side.BLACK : Side.WHITE,
                Notation.parseMoves(noteField("g")),
                null);
    }

    /** Such as {@code g:H8I9}, between commas. */
    private List<String> noteParts() {
        return Stream.of(payload.replace("%3a", ":").replace("%2c", ",").split(",", -1))
                .filter(part -> !part.isEmpty())
                .toList();
    }

    /** The first part of each kind that is read, by its letter. */
    private Map<String, String> noteFields() {
        return noteParts().stream()
                .filter(part -> part.matches("[gbw]:.*|o:i"))
                .collect(Collectors.toMap(part -> part.substring(0, 1), part -> part, (first, later) -> first));
    }

    private String noteField(String letter) {
        return noteFields().getOrDefault(letter, letter + ":").substring(2);
    }
}
