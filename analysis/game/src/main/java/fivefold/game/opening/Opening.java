package fivefold.game.opening;

import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.Symmetry;
import fivefold.game.notation.Notation;
import fivefold.game.text.Ids;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The 26 Renju openings: thirteen direct, then thirteen indirect, each by its second and third move after h8. */
public enum Opening {
    KANSEI("h9 h10", "寒星", "寒星", "寒星", Verdict.BLACK_WINS),
    KEIGETSU("h9 i10", "溪月", "溪月", "渓月", Verdict.BLACK_WINS),
    SOSEI("h9 j10", "疏星", "疏星", "疎星", Verdict.EQUAL),
    KAGETSU("h9 i9", "花月", "花月", "花月", Verdict.BLACK_WINS),
    ZANGETSU("h9 j9", "残月", "殘月", "残月", Verdict.BLACK_BETTER),
    UGETSU("h9 i8", "雨月", "雨月", "雨月", Verdict.BLACK_WINS),
    KINSEI("h9 j8", "金星", "金星", "金星", Verdict.BLACK_WINS),
    SHOGETSU("h9 h7", "松月", "松月", "松月", Verdict.BLACK_BETTER),
    KYUGETSU("h9 i7", "丘月", "丘月", "丘月", Verdict.BLACK_SLIGHTLY_BETTER),
    SHINGETSU("h9 j7", "新月", "新月", "新月", Verdict.BLACK_BETTER),
    ZUISEI("h9 h6", "瑞星", "瑞星", "瑞星", Verdict.EQUAL),
    SANGETSU("h9 i6", "山月", "山月", "山月", Verdict.BLACK_BETTER),
    YUSEI("h9 j6", "游星", "遊星", "遊星", Verdict.WHITE_WINS),
    CHOSEI("i9 j10", "长星", "長星", "長星", Verdict.WHITE_SLIGHTLY_BETTER),
    KYOGETSU("i9 j9", "峡月", "峽月", "峡月", Verdict.BLACK_WINS),
    KOSEI("i9 j8", "恒星", "恆星", "恒星", Verdict.BLACK_WINS),
    SUIGETSU("i9 j7", "水月", "水月", "水月", Verdict.BLACK_WINS),
    RYUSEI("i9 j6", "流星", "流星", "流星", Verdict.WHITE_SLIGHTLY_BETTER),
    UNGETSU("i9 i8", "云月", "雲月", "雲月", Verdict.BLACK_WINS),
    HOGETSU("i9 i7", "浦月", "浦月", "浦月", Verdict.BLACK_WINS),
    RANGETSU("i9 i6", "岚月", "嵐月", "嵐月", Verdict.BLACK_WINS),
    GINGETSU("i9 h7", "银月", "銀月", "銀月", Verdict.BLACK_BETTER),
    MYOJO("i9 h6", "明星", "明星", "明星", Verdict.BLACK_WINS),
    SHAGETSU("i9 g7", "斜月", "斜月", "斜月", Verdict.BLACK_SLIGHTLY_BETTER),
    MEIGETSU("i9 g6", "名月", "名月", "名月", Verdict.BLACK_BETTER),
    SUISEI("i9 f6", "彗星", "彗星", "彗星", Verdict.WHITE_WINS);

    private static final int SIZE = 15;
    private static final int LENGTH = 3;
    private static final int OF_A_KIND = 13;
    private static final Map<List<Move>, Opening> BY_MOVES = index();

    private final String moves;
    private final String chinese;
    private final String traditional;
    private final String japanese;
    private final Verdict verdict;

    /** What is customarily said of an opening when two fifth moves are offered. It is no proof. */
    public enum Verdict {
        BLACK_WINS,
        BLACK_BETTER,
        BLACK_SLIGHTLY_BETTER,
        EQUAL,
        WHITE_SLIGHTLY_BETTER,
        WHITE_WINS;

        public boolean isAboutEven() {
            return this == BLACK_SLIGHTLY_BETTER || this == EQUAL || this == WHITE_SLIGHTLY_BETTER;
        }
    }

    Opening(String afterCentre, String chinese, String traditional, String japanese, Verdict verdict) {
        this.moves = "h8 " + afterCentre;
        this.chinese = chinese;
        this.traditional = traditional;
        this.japanese = japanese;
        this.verdict = verdict;
    }

    /** The opening that a line from {@code start} begins with, in any rotation or mirror image, or null. */
    public static @Nullable Opening of(Position start, List<Move> line) {
        if (start.size() != SIZE || start.stoneCount() > 0 || start.toMove() != Side.BLACK || line.size() < LENGTH) {
            return null;
        }
        return BY_MOVES.get(line.subList(0, LENGTH));
    }

    /** The opening with this number or with this name in any of its languages, or null. */
    public static @Nullable Opening named(String name) {
        return Arrays.stream(values())
                .filter(opening -> Stream.of(
                                opening.number(),
                                opening.english(),
                                opening.chinese,
                                opening.traditional,
                                opening.japanese)
                        .anyMatch(name.strip()::equalsIgnoreCase))
                .findFirst()
                .orElse(null);
    }

    /** D1 to D13, and I1 to I13. */
    @SuppressWarnings("EnumOrdinal") // they are declared by number
    public String number() {
        return (ordinal() < OF_A_KIND ? "D" : "I") + (ordinal() % OF_A_KIND + 1);
    }

    /** The romanised Japanese name, which English texts use. */
    public String english() {
        return name().charAt(0) + Ids.of(this).substring(1);
    }

    public String chinese() {
        return chinese;
    }

    public String japanese() {
        return japanese;
    }

    public Verdict verdict() {
        return verdict;
    }

    public List<Move> moves() {
        return Notation.parseMoves(moves);
    }

    /** The empty board that the openings are played on. */
    public static Position board() {
        return Position.empty(Rule.RENJU, SIZE);
    }

    /** The name of its study among the samples, such as {@code d04-kagetsu.json}. */
    public String fileName() {
        String padded = number().replaceFirst("(?<=\\D)(?=\\d$)", "0");
        return padded.toLowerCase(Locale.ROOT) + "-" + Ids.of(this) + ".json";
    }

    private static Map<List<Move>, Opening> index() {
        Map<List<Move>, Opening> index = new HashMap<>();
        for (Opening opening : values()) {
            for (Symmetry symmetry : Symmetry.values()) {
                index.put(
                        opening.moves().stream()
                                .map(move -> symmetry.apply(move, SIZE))
                                .toList(),
                        opening);
            }
        }
        return Map.copyOf(index);
    }
}
