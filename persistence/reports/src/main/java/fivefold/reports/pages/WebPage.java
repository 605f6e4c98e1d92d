package fivefold.reports.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import fivefold.reports.picture.Markup;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A page that is one file: it loads nothing, and runs no script but its own. */
final class WebPage {
    private static final Pattern IMPORT = Pattern.compile("^import [^;]*;\n", Pattern.MULTILINE);

    private WebPage() {}

    /** {@code styles} and {@code scripts} name resources. The scripts become one module, so each must follow those it imports. */
    static byte[] of(String title, List<String> styles, List<String> scripts, Consumer<Markup> body) {
        String code = scripts.stream()
                .map(script -> IMPORT.matcher(resource(script)).replaceAll(""))
                .collect(Collectors.joining());
        Markup out = new Markup().verbatim("<!DOCTYPE html>\n");
        out.open("html", "lang", Report.TEXT.get("language")).open("head");
        out.empty("meta", "charset", "utf-8");
        out.empty("meta", "name", "viewport", "content", "width=device-width, initial-scale=1");
        out.empty("meta", "http-equiv", "Content-Security-Policy", "content", policy(code));
        out.element("title", title);
        styles.forEach(style -> out.open("style").verbatim(resource(style)).close());
        out.close().open("body");
        body.accept(out);
        out.element("footer", Report.TEXT.get("footer"));
        if (!code.isEmpty()) {
            out.open("script", "type", "module").verbatim(code).close();
        }
        return out.close().close().verbatim("\n").toString().getBytes(UTF_8);
    }

    private static String policy(String script) {
        try {
            byte[] hash = MessageDigest.getInstance("SHA-256").digest(script.getBytes(UTF_8));
            return "default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-"
                    + Base64.getEncoder().encodeToString(hash) + "'";
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static String resource(String name) {
        try (InputStream in = requireNonNull(WebPage.class.getResourceAsStream(name))) {
            // A browser hashes the script with its line endings made plain.
            return new String(in.readAllBytes(), UTF_8).replace("\r", "");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
