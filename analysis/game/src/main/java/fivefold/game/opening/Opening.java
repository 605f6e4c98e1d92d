package fivefold.game.opening;

import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.Symmetry;
import fivefold.game.notation.Notation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The 26 Renju openings: thirteen direct, then thirteen indirect, each by its second and third move after h8. */
public enum Opening {
    KANSEI("h9 h10"),
    KEIGETSU("h9 i10"),
    SOSEI("h9 j10"),
    KAGETSU("h9 i9"),
    ZANGETSU("h9 j9"),
    UGETSU("h9 i8"),
    KINSEI("h9 j8"),
    SHOGETSU("h9 h7"),
    KYUGETSU("h9 i7"),
    SHINGETSU("h9 j7"),
    ZUISEI("h9 h6"),
    SANGETSU("h9 i6"),
    YUSEI("h9 j6"),
    CHOSEI("i9 j10"),
    KYOGETSU("i9 j9"),
    KOSEI("i9 j8"),
    SUIGETSU("i9 j7"),
    RYUSEI("i9 j6"),
    UNGETSU("i9 i8"),
    HOGETSU("i9 i7"),
    RANGETSU("i9 i6"),
    GINGETSU("i9 h7"),
    MYOJO("i9 h6"),
    SHAGETSU("i9 g7"),
    MEIGETSU("i9 g6"),
    SUISEI("i9 f6");

    private static final int SIZE = 15;
    private static final int LENGTH = 3;

    private final String moves;

    Opening(String afterCentre) {
        moves = "h8 " + afterCentre;
    }

    /** The opening that a line from {@code start} begins with, in any rotation or mirror image, or null. */
    public static @Nullable Opening of(Position start, List<Move> line) {
        if (start.size() != SIZE || start.stoneCount() > 0 || start.toMove() != Side.BLACK || line.size() < LENGTH) {
            return null;
        }
        for (Symmetry symmetry : Symmetry.values()) {
            String seen = Notation.spaced(line.subList(0, LENGTH).stream()
                    .map(move -> symmetry.apply(move, SIZE))
                    .toList());
            for (Opening opening : values()) {
                if (opening.moves.equals(seen)) {
                    return opening;
                }
            }
        }
        return null;
    }
}
