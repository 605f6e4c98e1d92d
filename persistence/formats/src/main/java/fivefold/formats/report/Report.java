package fivefold.formats.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import fivefold.formats.picture.Markup;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;

/**
 * A study as a web page: for each game a board to step through, its graph and summary, its moves with their comments,
 * and for printing the turning points. Without scripts it shows the final position and all the text.
 */
public final class Report {
    public static final int MOST_MOVES = 10_000;
    public static final int MOST_GAMES = 200;

    static final Messages TEXT = Messages.of(Report.class);

    private Report() {}

    /** Refuses a study that is too large for a page. */
    public static void checkSize(Study study) throws RecordException {
        if (study.moveCount() > MOST_MOVES || study.chapters().size() > MOST_GAMES) {
            throw new RecordException(TEXT.get("tooLarge", MOST_MOVES, MOST_GAMES));
        }
    }

    /** {@code name} is the title of a page whose game has none. An interrupt cancels the work. */
    public static byte[] of(Study study, String name) throws RecordException {
        checkSize(study);
        String script = resource("report.js");
        String heading = study.chapters().size() == 1 ? study.chapter(0).heading() : "";
        Markup out = new Markup().verbatim("<!DOCTYPE html>\n");
        out.open("html", "lang", TEXT.get("language")).open("head");
        out.empty("meta", "charset", "utf-8");
        out.empty("meta", "name", "viewport", "content", "width=device-width, initial-scale=1");
        out.empty("meta", "http-equiv", "Content-Security-Policy", "content", policy(script));
        out.element("title", heading.isEmpty() ? name : heading);
        out.open("style").verbatim(resource("report.css")).close();
        out.close().open("body");
        for (int index = 0; index < study.chapters().size(); index++) {
            String untitled = study.chapters().size() == 1 ? name : TEXT.get("game", index + 1);
            new Article(out, study.chapter(index), untitled).write();
        }
        out.element("footer", TEXT.get("footer"));
        out.open("script").verbatim(script).close();
        return out.close().close().verbatim("\n").toString().getBytes(UTF_8);
    }

    /** Nothing is loaded, and no script runs but the page's own. */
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
        try (InputStream in = requireNonNull(Report.class.getResourceAsStream(name))) {
            // A browser hashes the script with its line endings made plain.
            return new String(in.readAllBytes(), UTF_8).replace("\r", "");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
