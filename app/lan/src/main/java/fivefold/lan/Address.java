package fivefold.lan;

import static java.util.Objects.requireNonNullElse;

import fivefold.game.text.Messages;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A host's name or number, and its port. */
public record Address(String host, int port) {
    public static final int USUAL_PORT = 9527;
    public static final int HIGHEST_PORT = 65_535;

    private static final Messages TEXT = Messages.of(Address.class);
    private static final Pattern FORM = Pattern.compile("(?:\\[([\\w:.%]+)]|([\\w.-]+))(?::(\\d{1,5}))?");

    /** Reads {@code host}, {@code host:port} or {@code [::1]:port}. */
    public static Address parse(String text) throws LanException {
        Matcher parts =
                FORM.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC).strip());
        int port = !parts.matches() ? 0 : parts.group(3) == null ? USUAL_PORT : Integer.parseInt(parts.group(3));
        if (port < 1 || port > HIGHEST_PORT) {
            throw new LanException(TEXT.get("address.unreadable", SafeText.line(text, SafeText.LONGEST_NAME)));
        }
        return new Address(requireNonNullElse(parts.group(1), parts.group(2)), port);
    }

    @Override
    public String toString() {
        return (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
    }
}
