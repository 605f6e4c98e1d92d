package fivefold.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import fivefold.game.text.Messages;
import fivefold.lan.SafeText;
import fivefold.lan.Secrets;
import fivefold.reports.picture.Markup;
import java.util.List;
import java.util.Locale;

/** The pupils' page, in one language. It is empty until its script fills it in. */
final class ClassPage {
    private static final Messages TEXT = Messages.of(ClassPage.class);

    /** What the script says by itself. */
    private static final List<String> SAYINGS = List.of(
            "offline",
            "code",
            "closed",
            "removed",
            "locked",
            "full",
            "flood",
            "replaced",
            "pick",
            "play",
            "whole",
            "closer",
            "someone");

    private ClassPage() {}

    static byte[] html(Locale language) {
        return Messages.in(language, () -> {
            Markup out = new Markup().verbatim("<!DOCTYPE html>\n").open("html", "lang", TEXT.get("language"));
            out.open("head")
                    .empty("meta", "charset", "utf-8")
                    .empty("meta", "name", "viewport", "content", "width=device-width, initial-scale=1")
                    .element("title", TEXT.get("title"))
                    .empty("link", "rel", "icon", "href", "data:,")
                    .empty("link", "rel", "stylesheet", "href", "class.css")
                    .element("script", "", "type", "module", "src", "class.js")
                    .close();
            out.open("body")
                    .element("noscript", TEXT.get("noScript"))
                    .element("p", "", "id", "notice", "role", "alert");
            entrance(out);
            room(out);
            out.open("footer")
                    .element("button", "", "id", "someone", "hidden", "")
                    .element("button", TEXT.get("otherLanguage"), "id", "language")
                    .close()
                    .open("div", "hidden", "");
            SAYINGS.forEach(key -> out.element("p", TEXT.get("say." + key, "%"), "id", "say-" + key));
            return out.close().close().close().toString().getBytes(UTF_8);
        });
    }

    private static void entrance(Markup out) {
        out.open("form", "id", "entrance", "hidden", "")
                .element("h1", TEXT.get("title"))
                .open("label")
                .text(TEXT.get("name"))
                .empty(
                        "input",
                        "id",
                        "name",
                        "type",
                        "text",
                        "required",
                        "",
                        "maxlength",
                        SafeText.LONGEST_NAME,
                        "autocomplete",
                        "off")
                .close()
                .open("label", "id", "code-field")
                .text(TEXT.get("code"))
                .empty(
                        "input",
                        "id",
                        "code",
                        "type",
                        "text",
                        "required",
                        "",
                        "maxlength",
                        Secrets.LONGEST_CODE,
                        "autocomplete",
                        "off",
                        "autocapitalize",
                        "characters")
                .close()
                .element("button", TEXT.get("join"), "id", "join", "type", "submit", "class", "main")
                .close();
    }

    private static void room(Markup out) {
        out.open("main", "id", "room", "hidden", "")
                .open("header")
                .element("h1", "", "id", "heading")
                .element("b", "", "id", "pupil")
                .close()
                .open("section", "id", "table")
                .element(
                        "svg", "", "id", "board", "tabindex", 0, "role", "application", "aria-label", TEXT.get("board"))
                .open("div", "id", "tools")
                .element("button", "", "id", "play", "class", "main")
                .element("button", "", "id", "zoom")
                .close()
                .close()
                .open("section", "id", "panel")
                .element("p", "", "id", "feedback", "aria-live", "polite")
                .element("p", "", "id", "task", "aria-live", "polite")
                .element("p", "", "id", "words")
                .element("nav", "", "id", "choices")
                .open("details", "id", "chat")
                .open("summary")
                .text(TEXT.get("chat"))
                .element("span", "", "id", "last-line")
                .close()
                .element("ol", "", "id", "lines")
                .open("form", "id", "talk")
                .empty(
                        "input",
                        "id",
                        "line",
                        "type",
                        "text",
                        "maxlength",
                        SafeText.LONGEST_CHAT,
                        "autocomplete",
                        "off",
                        "aria-label",
                        TEXT.get("chat"))
                .element("button", TEXT.get("send"), "type", "submit")
                .close()
                .close()
                .close()
                .close();
    }
}
