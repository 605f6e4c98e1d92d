package fivefold.game.notation;

import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns the many spellings of a date into ISO's: {@code 2024-04-25}, {@code 2024-04} or {@code 2024}. */
public final class Dates {
    private static final int LONGEST = 60;
    private static final String GAP = "[-./, ]++";
    private static final Pattern TIME =
            Pattern.compile("(?:[ ,]+|(?<=\\d)T)(\\d{1,2}:\\d\\d(?::\\d\\d)?(?: ?[AaPp][Mm])?)$");
    private static final Pattern UNIT = Pattern.compile("[年月日号년월일]|(?<=\\d)(?:st|nd|rd|th)\\b| of |(?<=[\\d ])г\\.?$");
    private static final Pattern UNKNOWN = Pattern.compile("(?:" + GAP + "\\?{1,2}){1,2}$");
    private static final Pattern COMPACT = Pattern.compile("((?:19|20)\\d\\d)(\\d\\d)(\\d\\d)");
    private static final Pattern YEAR = Pattern.compile("[12]\\d{3}");
    private static final Pattern SMALL_NUMBER = Pattern.compile("\\d{1,2}");
    private static final List<String> LANGUAGES = List.of("en", "ru", "de", "fr", "pl", "cs", "sv", "et");

    private Dates() {}

    /**
     * The date in ISO form, with the time of day if it had one. Text that is no date, or that {@linkplain #isAmbiguous
     * could be two}, comes back as it is.
     */
    public static String normalize(String text) {
        List<String> readings = readings(text);
        return readings.size() == 1 ? readings.get(0) : text;
    }

    /** Whether day and month could be either way round, as in {@code 01/02/2024}. A reader should then warn. */
    public static boolean isAmbiguous(String text) {
        return readings(text).size() > 1;
    }

    private static List<String> readings(String text) {
        if (text.length() > LONGEST) {
            return List.of();
        }
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKC).strip();
        Matcher time = TIME.matcher(plain);
        if (!time.find()) {
            return days(plain);
        }
        return days(plain.substring(0, time.start())).stream()
                .map(day -> day + " " + time.group(1))
                .toList();
    }

    private static List<String> days(String text) {
        String bare = UNIT.matcher(text.toLowerCase(Locale.ROOT)).replaceAll(" ");
        bare = UNKNOWN.matcher(bare.strip()).replaceAll("");
        Matcher compact = COMPACT.matcher(bare);
        if (compact.matches()) {
            return day(compact.group(1), compact.group(2), compact.group(3));
        }
        List<String> parts = Pattern.compile(GAP).splitAsStream(bare).toList();
        return switch (parts.size()) {
            case 1 -> isYear(parts.get(0)) ? parts : List.of();
            case 2 -> isYear(parts.get(0)) ? month(parts.get(0), parts.get(1)) : month(parts.get(1), parts.get(0));
            case 3 -> isYear(parts.get(0)) ? day(parts.get(0), parts.get(1), parts.get(2)) : yearLast(parts, bare);
            default -> List.of();
        };
    }

    /** Those who write dots put the day first; slashes and hyphens are used both ways. */
    private static List<String> yearLast(List<String> parts, String text) {
        List<String> dayFirst = day(parts.get(2), parts.get(1), parts.get(0));
        List<String> monthFirst = day(parts.get(2), parts.get(0), parts.get(1));
        return !dayFirst.isEmpty() && text.contains(".")
                ? dayFirst
                : Stream.concat(dayFirst.stream(), monthFirst.stream())
                        .distinct()
                        .toList();
    }

    private static List<String> month(String year, String month) {
        return day(year, month, "1").stream()
                .map(first -> first.substring(0, first.lastIndexOf('-')))
                .toList();
    }

    private static List<String> day(String year, String month, String day) {
        if (!isYear(year) || !SMALL_NUMBER.matcher(day).matches()) {
            return List.of();
        }
        try {
            return List.of(LocalDate.of(Integer.parseInt(year), monthNumber(month), Integer.parseInt(day))
                    .toString());
        } catch (DateTimeException noSuchDay) {
            return List.of();
        }
    }

    /** 0 for a word that names no month. A name may be cut short, down to three letters. */
    private static int monthNumber(String word) {
        if (SMALL_NUMBER.matcher(word).matches()) {
            return Integer.parseInt(word);
        }
        if (word.length() < 3) {
            return 0;
        }
        for (String language : LANGUAGES) {
            Locale locale = Locale.forLanguageTag(language);
            for (Month month : Month.values()) {
                if (Stream.of(TextStyle.FULL, TextStyle.FULL_STANDALONE)
                        .map(style -> month.getDisplayName(style, locale).toLowerCase(locale))
                        .anyMatch(name -> name.startsWith(word))) {
                    return month.getValue();
                }
            }
        }
        return 0;
    }

    private static boolean isYear(String text) {
        return YEAR.matcher(text).matches();
    }
}
