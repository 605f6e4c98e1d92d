package fivefold.formats.sgf;

import fivefold.formats.games.Wording;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.study.Chapter;
import fivefold.game.study.GameInfo;
import fivefold.game.text.Ids;
import fivefold.records.text.Encodings;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes what a root says about its game. The file's own words for a rule or a result stay while they are true. */
final class HeadingWriter {
    private HeadingWriter() {}

    /** Takes out of {@code kept} the wordings that it uses or replaces. */
    static void write(Chapter chapter, Charset encoding, Map<String, List<String>> kept, SgfOutput out) {
        Position start = chapter.start();
        SgfPoints board = new SgfPoints(start.size());
        out.word("GM", "4");
        out.word("FF", "4");
        out.text("CA", Encodings.nameOf(encoding).replace("Shift-JIS", "Shift_JIS"));
        out.word("AP", "Fivefold:1");
        out.word("SZ", Integer.toString(start.size()));
        writeRule(chapter, take("RU", kept), out);
        out.text("GN", chapter.title());
        GameInfo info = chapter.info();
        info.tags().forEach((tag, text) -> out.text(Names.of(tag), text));
        out.text("RE", resultText(info.result(), take("RE", kept)));
        out.list(
                Names.SWAPS,
                info.opening().swaps().stream().map(String::valueOf).toList());
        out.list(Names.TWO_ADDED, info.opening().twoAdded() ? List.of("") : List.of());
        boolean numbered =
                kept.containsKey("5A") && kept.get("5A").stream().allMatch(value -> board.pointOf(value) != null);
        if (numbered) {
            kept.remove("5A");
        }
        out.list(numbered ? "5A" : "FA", board.spell(info.opening().offers()));
        for (Side side : Side.values()) {
            out.list("A" + Names.of(side), board.spell(start.stones(side)));
        }
        if (start.stoneCount() > 0 || start.toMove() != Side.BLACK) {
            out.word("PL", Names.of(start.toMove()));
        }
    }

    private static void writeRule(Chapter chapter, String own, SgfOutput out) {
        Rule stated = chapter.ruleAssumed() ? null : chapter.start().rule();
        String text = Wording.ruleOf(own) == stated ? own : stated == null ? "" : Names.valueOf(stated);
        out.text("RU", text);
        if (stated == null) {
            out.word(Names.ASSUMED_RULE, Ids.of(chapter.start().rule()));
        }
        String opening = chapter.info().opening().rule();
        if (!opening.equals(Wording.openingOf(text))) {
            out.word(Names.OPENING_RULE, Property.escaped(opening));
        }
    }

    private static String resultText(@Nullable Result result, String own) {
        return Wording.resultOf(own) == result ? own : result == null ? "" : Names.valueOf(result);
    }

    private static String take(String name, Map<String, List<String>> kept) {
        List<String> values = kept.remove(name);
        return values == null ? "" : Property.unescaped(String.join("\n", values));
    }
}
