package fivefold.formats.sgf;

import fivefold.formats.tree.Damage;
import fivefold.formats.tree.Refusals;
import fivefold.game.study.Limits;
import fivefold.records.RecordException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Splits a game into brackets and nodes. */
final class SgfScanner {
    static final int LONGEST_NAME = 64;

    /** Every character of a text at the limit may be escaped, and a label has its point besides. */
    private static final int LONGEST_VALUE = 2 * Limits.COMMENT_BYTES + 3;

    private final SgfInput in;
    private final StringBuilder text = new StringBuilder();

    /** Met inside a node, whose properties up to there are still worth having. */
    private @Nullable Damage pending;

    /** What comes next in a game. */
    enum Token {
        OPEN,
        CLOSE,
        NODE
    }

    SgfScanner(SgfInput in) {
        this.in = in;
    }

    /** Takes a bracket, or the semicolon before a {@link #node}, which some programs leave out. */
    Token next() throws IOException, Damage {
        requireWholeNode();
        int sign = in.peekSign();
        if (isNameCharacter(sign)) {
            return Token.NODE;
        }
        if (sign != '(' && sign != ')' && sign != ';') {
            throw unexpected(sign);
        }
        in.read();
        return sign == ';' ? Token.NODE : sign == '(' ? Token.OPEN : Token.CLOSE;
    }

    /** The properties of a node, as far as they can be read. If that is not all, {@link #next} says why. */
    List<Property> node() throws IOException, RecordException {
        List<Property> properties = new ArrayList<>(2);
        try {
            while (isNameCharacter(in.peekSign())) {
                properties.add(property());
            }
        } catch (Damage damage) {
            pending = damage;
        }
        return properties;
    }

    private void requireWholeNode() throws Damage {
        if (pending != null) {
            throw pending;
        }
    }

    private Property property() throws IOException, RecordException, Damage {
        SgfInput.Place place = in.place();
        String name = name();
        List<String> values = new ArrayList<>(1);
        while (in.peekSign() == '[') {
            values.add(value());
        }
        if (values.isEmpty()) {
            throw in.peek() == SgfInput.END
                    ? unexpected(SgfInput.END)
                    : place.damage(SgfFormat.TEXT.get("noValue", text));
        }
        return new Property(name, values, place);
    }

    private String name() throws IOException {
        text.setLength(0);
        boolean small = false;
        while (text.length() < LONGEST_NAME && isNameCharacter(SgfInput.narrow(in.peek()))) {
            int letter = SgfInput.narrow(in.read());
            small |= letter >= 'a';
            text.append((char) letter);
        }
        return small ? capitals(text.toString()) : text.toString();
    }

    /** Old files spell names out, as in {@code AddBlack}, and people type them in lower case. */
    private static String capitals(String name) {
        String capitals = name.replaceAll("[a-z]", "");
        return capitals.matches("\\d*") ? name.toUpperCase(Locale.ROOT) : capitals;
    }

    private String value() throws IOException, RecordException, Damage {
        SgfInput.Place place = in.place();
        int closer = in.read() == '[' ? ']' : '］';
        text.setLength(0);
        for (int character = in.read(); character != ']' && character != closer; character = in.read()) {
            boolean escaped = character == '\\';
            int meant = escaped ? in.read() : character;
            if (meant == SgfInput.END) {
                throw place.damage(SgfFormat.TEXT.get("cut.value"));
            }
            if (!escaped) {
                text.append((char) meant);
            } else if (meant != '\n') {
                text.append('\\').append((char) meant);
            }
            if (text.length() > LONGEST_VALUE) {
                throw Refusals.textTooLong(place.inWords());
            }
        }
        return text.toString();
    }

    private Damage unexpected(int sign) {
        String shown =
                Character.isSurrogate((char) sign) || Character.isISOControl(sign) ? "…" : String.valueOf((char) sign);
        return in.place()
                .damage(
                        sign == SgfInput.END
                                ? SgfFormat.TEXT.get("cut.game")
                                : SgfFormat.TEXT.get("unexpected", shown));
    }

    private static boolean isNameCharacter(int sign) {
        return sign < 0x80 && Character.isLetterOrDigit(sign);
    }
}
