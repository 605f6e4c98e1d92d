package fivefold.lan;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.SecureRandom;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.Locale;
import java.util.stream.Collectors;

/** Join codes and tokens. */
public final class Secrets {
    public static final int LONGEST_CODE = 100;

    /** Without the signs that are mistaken for one another when read from a screen. */
    private static final String CODE_SIGNS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";

    private static final int CODE_LENGTH = 6;
    private static final int TOKEN_BYTES = 16;
    private static final SecureRandom RANDOM = new SecureRandom();

    private Secrets() {}

    public static String newCode() {
        return RANDOM.ints(CODE_LENGTH, 0, CODE_SIGNS.length())
                .mapToObj(index -> CODE_SIGNS.substring(index, index + 1))
                .collect(Collectors.joining());
    }

    public static String newToken() {
        byte[] token = new byte[TOKEN_BYTES];
        RANDOM.nextBytes(token);
        return HexFormat.of().formatHex(token);
    }

    /** Case, width and spaces do not count, and the time that it takes gives nothing away. */
    public static boolean sameCode(String one, String other) {
        return MessageDigest.isEqual(folded(one), folded(other));
    }

    /** A code as it is compared, and as it is the password of a connection. */
    public static byte[] folded(String code) {
        return Normalizer.normalize(code, Normalizer.Form.NFKC)
                .replaceAll("\\s", "")
                .toUpperCase(Locale.ROOT)
                .getBytes(UTF_8);
    }
}
