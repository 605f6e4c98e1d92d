package fivefold.formats.renlib;

import fivefold.game.Rule;
import fivefold.game.study.Chapter;
import fivefold.game.text.Ids;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A library has no field for its rule, so one whose distances hold under another than Renju names it in its first comment. */
final class RuleLine {
    private static final Pattern LAST_LINE = Pattern.compile("(?:^|\n)Rule: ([a-z]+)\\z");

    private RuleLine() {}

    static Chapter addedTo(Chapter chapter) {
        String comment = chapter.root().notes().comment();
        return withComment(
                chapter,
                (comment.isEmpty() ? "" : comment + "\n") + "Rule: "
                        + Ids.of(chapter.start().rule()));
    }

    /** The chapter under the rule that its comment names, if it names one, and without that line. */
    static Chapter takenFrom(Chapter chapter) {
        Matcher line = LAST_LINE.matcher(chapter.root().notes().comment());
        Rule rule = line.find() ? Ids.find(Rule.class, line.group(1)) : null;
        return rule == null || rule == Rule.RENJU
                ? chapter
                : withComment(chapter, line.replaceFirst(""))
                        .withStart(chapter.start().withRule(rule))
                        .withRuleAssumed(false);
    }

    private static Chapter withComment(Chapter chapter, String comment) {
        return chapter.withRoot(chapter.root().withNotes(chapter.root().notes().withComment(comment)));
    }
}
