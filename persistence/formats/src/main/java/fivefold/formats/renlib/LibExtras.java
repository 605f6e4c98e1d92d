package fivefold.formats.renlib;

import fivefold.game.study.Extras;
import java.util.HexFormat;

/** The keys of the {@link Extras} that hold what only a library has. */
final class LibExtras {
    /** Of a chapter whose file had a root record and another version than RenLib would give it. */
    static final String VERSION = "lib:version";

    /** Of the move at which RenLib opens the library. */
    static final String START = "lib:start";

    /** Of a move whose comment has a body and no title. */
    static final String UNTITLED = "lib:untitled";

    /** The bits of an extended record that RenLib does not use. */
    static final String FLAGS = "lib:flags";

    static final String YES = "yes";

    private LibExtras() {}

    /** The 16-bit number kept under a key in hexadecimal; 0 if there is none, or it has been spoilt by hand. */
    static int number(Extras extras, String key) {
        String digits = extras.fields().get(key);
        return digits != null && digits.matches("\\p{XDigit}{4}") ? HexFormat.fromHexDigits(digits) : 0;
    }

    static String digits(int number) {
        return HexFormat.of().toHexDigits((short) number);
    }
}
