package fivefold.records.json;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Node;
import fivefold.study.text.PositionText;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Records as people type them and as their editors save them. */
class TypedRecordTest {
    @ParameterizedTest
    @CsvSource({
        "GBK,花月是必胜开局",
        "Shift_JIS,花月は黒の必勝で、白には受けがありません",
        "windows-1251,Это лучший ход в этой позиции",
        "windows-1252,Café"
    })
    void anEditorMayHaveSavedItInACodePage(Charset charset, String text) throws Exception {
        byte[] bytes = ("{moves: 'h8', comment: '" + text + "'}").getBytes(charset);
        assertThat(Records.read(bytes).chapter(0).root().notes().comment()).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource({"25.04.2024,2024-04-25", "2024年4月25日,2024-04-25", "01/02/2024,01/02/2024", "spring,spring"})
    void aDateIsReadInAnySpellingThatHasOneMeaning(String typed, String date) throws Exception {
        assertThat(Records.chapter("{moves: '', info: {date: '" + typed + "'}}")
                        .info()
                        .get(GameInfo.Tag.DATE))
                .isEqualTo(date);
    }

    @Test
    void movesAloneAreARecordUnderThePreferredRule() throws Exception {
        assertThat(Records.chapter("{\"moves\": \"h8 i9 j10\"}"))
                .isEqualTo(PositionText.parse("h8i9j10", Records.PREFERRED, 15).withRuleAssumed(true));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"moves\": [\"h8\", \"i9\", \"q17\"], \"rule\": \"renju\", \"size\": 19}",
                "{size: 19, rule: 'renju', moves: 'h8i9q17'}",
                "{'Moves': 'H8, I9, Q17', 'RULE': ' Renju ', 'Size ': '19'}",
                "{moves: '1. h8 2. i9 3. q17', rule: 'ｒｅｎｊｕ', size: '19x19'}",
                "{moves: ['1. Ｈ８ i9', {move: 'Q17'}], rule: 'renju', size: '19 × 19'}",
                "{moves: ['h8', 'i9', 'q17',], rule: 'renju', size: 19.0,}",
                "// mine\r\n{moves: 'h8 i9 q17', /* big */ size: 19, # club rule\r\n rule: 'renju'}\r\n\r\n",
                "{moves: 'h8 i9 q17', rule: 'renju', size: 19, title: null, info: {result: '*'}, version: '1.0'}",
                "{moves: ['h8', {move: 'i9', variations: [[], ''], glyph: ''}, 'q17'], rule: 'renju', size: 19}",
                "{chapters: [{version: 1, moves: 'h8 i9 q17', rule: 'renju', size: 19}]}"
            })
    void everySpellingReadsLikeTheCleanOne(String json) throws Exception {
        assertThat(Records.chapter(json)).isEqualTo(PositionText.parse("h8i9q17", Rule.RENJU, 19));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void unicodeIsReadWithOrWithoutAByteOrderMark(Charset charset) throws Exception {
        String json = "{title: '花月 😀', moves: 'h8'}";
        assertThat(Records.read(json.getBytes(charset)).chapter(0).title()).isEqualTo("花月 😀");
        assertThat(Records.read(("\uFEFF" + json).getBytes(charset))).isEqualTo(Records.read(json));
    }

    @ParameterizedTest
    @CsvSource({
        "Black,BLACK",
        "1-0,BLACK",
        "1 : 0,BLACK",
        "0–1,WHITE",
        "W+,WHITE",
        "½-½,DRAW",
        "1/2-1/2,DRAW",
        "0.5:0.5,DRAW"
    })
    void resultsAreReadAsScoreSheetsWriteThem(String text, Result result) throws Exception {
        assertThat(Records.chapter("{moves: '', info: {result: '" + text + "'}}")
                        .info()
                        .result())
                .isEqualTo(result);
    }

    @Test
    void aNumberServesAsText() throws Exception {
        assertThat(Records.chapter("{moves: '', info: {round: 3.10}}").info().get(GameInfo.Tag.ROUND))
                .isEqualTo("3.10");
    }

    @Test
    void textServesAsANumber() throws Exception {
        assertThat(Records.read(
                        "{moves: '', analysis: {timeMs: '20', lines: [{pv: 'h8', score: '+7', winRate: '0.5'}]}}"))
                .isEqualTo(Records.read(
                        "{moves: '', analysis: {timeMs: 2E1, lines: [{pv: 'h8', score: 7, winRate: 0.5}]}}"));
    }

    @Test
    void withoutATurnTheStonesDecideIt() throws Exception {
        assertThat(Records.chapter("{setup: {black: 'h8'}}").start().toMove()).isEqualTo(Side.WHITE);
        assertThat(Records.chapter("{setup: {black: 'h8', white: 'a1'}}")
                        .start()
                        .toMove())
                .isEqualTo(Side.BLACK);
    }

    @Test
    void aMovesFieldsComeInAnyOrder() throws Exception {
        assertThat(Records.read("{moves: [{variations: ['i9 h8'], glyph: '!', move: 'h8'}, 'i9']}"))
                .isEqualTo(Records.read("{moves: [{move: 'h8', glyph: '!', variations: [['i9', 'h8']]}, 'i9']}"));
    }

    @Test
    void alternativesToAnAlternativeJoinTheSameBranching() throws Exception {
        Chapter chapter = Records.chapter(
                "{moves: ['h8', {move: 'a1', variations: [[{move: 'a2', variations: ['a3']}], 'a4']}]}");
        assertThat(chapter.root().child(0).children()).map(Node::move).isEqualTo(Notation.parseMoves("a1 a2 a3 a4"));
    }
}
