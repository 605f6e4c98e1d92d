package fivefold.records.results;

import fivefold.game.Point;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.study.lessons.Answered;
import fivefold.study.lessons.Page;
import fivefold.study.lessons.Pupil;
import java.text.Normalizer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.PrimitiveIterator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A pupil's results on one web lesson, short enough for a message: {@code Ann: 7KQ3-4F72-2000-M9QA}. The page's script
 * writes it. Its digits, in Crockford's base 32, are three for the lesson, four for the browser, one for each question with
 * two more for each wrong move, zeros to fill the group, and four that check all this and the name.
 */
public final class ResultsCode {
    /** The longest name that a page takes. */
    public static final int MOST_LETTERS = 40;

    private static final Messages TEXT = Messages.of(ResultsCode.class);
    private static final String SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    private static final Pattern AFTER_THE_NAME = Pattern.compile(":\\s*+(\\p{Alnum}[\\p{Alnum}\\p{Pd}\\s]*+)");

    private static final int GROUP = 4;
    private static final int LESSON_DIGITS = 3;
    private static final int FIRST_ANSWER = LESSON_DIGITS + 4;
    /** Modulo a prime, no one wrong digit and no exchange of neighbours leaves the check as it is. */
    private static final int CHECK_PRIME = 1_048_573;

    private static final int CHECK_BASE = 1031;
    /** A question's digit tells of up to three hints, of up to two wrong moves, and whether it was solved. */
    private static final int COUNTS_OF_WRONG_MOVES = 3;

    private final String name;
    /** Without the check. */
    private final String symbols;

    private ResultsCode(String name, String symbols) {
        this.name = name;
        this.symbols = symbols;
    }

    /** Finds the first code in a message. Case, spaces and the letters that look like 0 and 1 do not matter. */
    public static ResultsCode parse(String message) throws RecordException {
        String text = Normalizer.normalize(message, Normalizer.Form.NFKC).replaceAll("\\h+", " ");
        Matcher rest = AFTER_THE_NAME.matcher(text);
        boolean resembles = false;
        while (rest.find()) {
            String typed = rest.group(1).toUpperCase(Locale.ROOT).replaceAll("[^\\p{Alnum}]", "");
            resembles |= typed.length() >= 2 * GROUP;
            ResultsCode code = checked(
                    text.substring(Math.max(0, rest.start() - MOST_LETTERS - 1), rest.start())
                            .strip(),
                    typed.replace('O', '0').replaceAll("[IL]", "1"));
            if (code != null) {
                return code;
            }
        }
        throw new RecordException(TEXT.get(resembles ? "code.typo" : "code.none"));
    }

    /** What a lesson's codes begin with. It depends only on the positions of its questions, and their order. */
    public static String idOf(List<Page> questions) {
        long hash = 0;
        for (Page question : questions) {
            hash = hash * CHECK_BASE + question.position().key().value();
        }
        return spelt(Math.floorMod(hash, CHECK_PRIME), LESSON_DIGITS);
    }

    public String name() {
        return name;
    }

    public boolean isFor(Study lesson) {
        return symbols.startsWith(idOf(questionsOf(lesson)));
    }

    /** A code holds no time, so the results are dated {@code when}. */
    public Pupil results(Study lesson, String lessonName, Instant when) throws RecordException {
        List<Page> questions = questionsOf(lesson);
        if (!symbols.startsWith(idOf(questions))) {
            throw new RecordException(TEXT.get("code.otherLesson", name, lessonName));
        }
        PrimitiveIterator.OfInt digits = IntStream.concat(
                        symbols.chars().skip(FIRST_ANSWER).map(SYMBOLS::indexOf), IntStream.generate(() -> 0))
                .iterator();
        List<Answered> results = new ArrayList<>();
        for (Page question : questions) {
            int outcome = digits.nextInt() - 1;
            if (outcome >= 0) {
                boolean solved = outcome % 2 == 1;
                int hints = outcome / 2 / COUNTS_OF_WRONG_MOVES;
                List<Point> wrong = new ArrayList<>();
                while (wrong.size() < outcome / 2 % COUNTS_OF_WRONG_MOVES) {
                    wrong.add(point(digits.nextInt(), digits.nextInt(), question, lessonName));
                }
                results.add(new Answered(
                        lessonName,
                        questions.size(),
                        question.position().key(),
                        question.title(),
                        hints,
                        wrong,
                        solved && hints == 0 && wrong.isEmpty(),
                        solved,
                        when));
            }
        }
        return new Pupil(name, results, symbols.substring(LESSON_DIGITS, FIRST_ANSWER), "");
    }

    private Point point(int column, int row, Page question, String lessonName) throws RecordException {
        if (Math.max(column, row) >= question.position().size()) {
            throw new RecordException(TEXT.get("code.otherLesson", name, lessonName));
        }
        return Point.of(column, row);
    }

    private static List<Page> questionsOf(Study lesson) {
        return Page.allOf(lesson).stream().filter(Page::asks).toList();
    }

    /** Other words may stand before the name and after the digits, so the check decides where each ends. */
    private static @Nullable ResultsCode checked(String upToColon, String fromColon) {
        for (int start = 0; start < upToColon.length(); start++) {
            String name = upToColon.substring(start);
            int check = 1;
            for (int letter : name.toLowerCase(Locale.ROOT).codePoints().toArray()) {
                check = checkAfter(check, letter);
            }
            for (int end = 1;
                    end + GROUP <= fromColon.length() && SYMBOLS.indexOf(fromColon.charAt(end - 1)) >= 0;
                    end++) {
                check = checkAfter(check, SYMBOLS.indexOf(fromColon.charAt(end - 1)));
                if (end % GROUP == 0 && end > FIRST_ANSWER && fromColon.startsWith(spelt(check, GROUP), end)) {
                    return new ResultsCode(name, fromColon.substring(0, end));
                }
            }
        }
        return null;
    }

    private static int checkAfter(int check, int value) {
        return (int) (((long) check * CHECK_BASE + value) % CHECK_PRIME);
    }

    /** The last so many digits of a number. */
    private static String spelt(int number, int digits) {
        StringBuilder spelt = new StringBuilder();
        for (int place = digits - 1; place >= 0; place--) {
            spelt.append(SYMBOLS.charAt((number >> (5 * place)) % SYMBOLS.length()));
        }
        return spelt.toString();
    }
}
