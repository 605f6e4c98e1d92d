package fivefold.records.text;

import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.prober.distributionanalysis.CharDistributionAnalysis;

/** Chinese, Japanese or Korean, in which a few hundred characters make up most of any text. */
final class EastAsian extends TextModel {
    private static final double COMMON = 1.5e-3;
    private static final double EVERYDAY = 6e-5;
    private static final double RARE = 2e-6;

    /** Punctuation, and the words of the game, which the library's statistics of newspapers do not know as common. */
    private static final String COMMON_HERE =
            "，。、：；！？（）「」“”…　ー┼●○黑黒白棋珠局谱譜胜勝败敗负負必禁防冲衝眠活" + "月星寒溪疏花残雨松丘瑞游峡恒浦岚银斜彗唯" + "연흑백승패렌착";

    private final CharDistributionAnalysis statistics;
    private final int firstEveryday;
    private final int lastEveryday;
    private final @Nullable EastAsian guest;
    private final Map<Character, Double> chances = new HashMap<>();

    /**
     * The standard behind each encoding puts the characters in everyday use in one range of codes.
     *
     * @param guest another language that is often written in this encoding
     */
    EastAsian(
            Charset encoding,
            CharDistributionAnalysis statistics,
            int firstEveryday,
            int lastEveryday,
            @Nullable EastAsian guest) {
        super(encoding);
        this.statistics = statistics;
        this.firstEveryday = firstEveryday;
        this.lastEveryday = lastEveryday;
        this.guest = guest;
    }

    @Override
    double chance(char before, char character, char after) {
        return chances.computeIfAbsent(character, this::chance);
    }

    private double chance(char character) {
        byte[] code = String.valueOf(character).getBytes(encoding());
        if (code.length != 2) {
            return ODD * 100;
        }
        if (isCommon(character)) {
            return COMMON;
        }
        int number = Short.toUnsignedInt(ByteBuffer.wrap(code).getShort());
        boolean everyday = number >= firstEveryday && number <= lastEveryday && isOwnScript(character);
        if (everyday || isSign(character) || (guest != null && guest.isCommon(character))) {
            return EVERYDAY;
        }
        return Character.isLetter(character) ? RARE : ODD;
    }

    private boolean isCommon(char character) {
        byte[] code = String.valueOf(character).getBytes(encoding());
        statistics.reset();
        // The library answers only about a text of some length.
        for (int i = 0; i <= CharDistributionAnalysis.MINIMUM_DATA_THRESHOLD; i++) {
            statistics.handleOneChar(code, 0, code.length);
        }
        return COMMON_HERE.indexOf(character) >= 0 || statistics.getConfidence() >= CharDistributionAnalysis.SURE_YES;
    }

    private static boolean isOwnScript(char character) {
        return Character.isLetter(character) && character >= '\u3040';
    }

    /** Quotes, arrows, circled numbers, the lines and stones of diagrams, brackets and full-width ASCII. */
    private static boolean isSign(char character) {
        return (character >= '\u2010' && character <= '\u2473')
                || (character >= '\u2500' && character <= '\u301F')
                || (character >= '\uFF01' && character <= '\uFF5E');
    }
}
