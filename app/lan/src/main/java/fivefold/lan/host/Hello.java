package fivefold.lan.host;

import fivefold.lan.wire.Message;
import fivefold.lan.wire.ProtocolViolation;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * What somebody says who wants to come in.
 *
 * @param round the last game that they saw, or 0
 */
record Hello(String token, String name, boolean watching, long round, Locale language) {
    private static final Pattern TOKEN = Pattern.compile("[\\w-]{16,64}");

    static Hello read(Message hello) {
        if (!isToken(hello.text("token"))) {
            throw new ProtocolViolation("a token has 16 to 64 letters or digits");
        }
        return new Hello(
                hello.text("token"),
                hello.text("name"),
                hello.flag("watch"),
                hello.count("round"),
                hello.has("language") ? Locale.forLanguageTag(hello.text("language")) : Locale.getDefault());
    }

    static boolean isToken(String text) {
        return TOKEN.matcher(text).matches();
    }
}
