package fivefold.formats.rif;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.formats.ReadResult;
import fivefold.formats.games.Typed;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Limits;
import fivefold.game.study.OpeningPlay;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No real file may be shipped or was at hand, so these are made from the format's description. */
class RifTest {
    private static final RecordFormat RIF = new RifFormat();
    private static final String PROLOG = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    private static final String LISTS = """
            <countries><country id="1" name="Estonia" abbr="EST"/></countries>
            <cities><city id="2" country="1" name="Tallinn"/></cities>
            <rules><rule id="1" name="Soosyrv-8" category="1">Text</rule><rule id="2" name="Gomoku Swap2"/></rules>
            <openings><opening id="9" abbr="d4" name="Kagetsu"/></openings>
            <players><player id="5" name="Ann" surname="Õun"/><player id="6" name="Bob" surname="O&apos;Neil"/></players>
            <tournaments><tournament id="3" name="Cup &amp; Plate" country="1" city="2" year="2019" month="8" start="0000-00-00" rule="2"/></tournaments>
            """;
    private static final String GAMES = """
            <games>
            <game id="7" tournament="3" round="2" rule="1" black="5" white="6" bresult="0.5" opening="9" alt="g7" swap="R">
            <move>h8 h9 i9 j10 a1</move><info>A <![CDATA[<quiet>]]> game</info></game>
            <game id="8" tournament="3" black="6" white="5" bresult="0"><move/></game>
            </games>
            """;
    private static final String FILE = PROLOG + "<database version=\"1.0\">\n" + LISTS + GAMES + "</database>\n";

    @ParameterizedTest
    @CsvSource({
        "Taraguchi-10, R--R-, '[1, 4]', RENJU",
        "Taraguchi-10, -RR, '[2, 3]', RENJU",
        "Soosyrv-8, -R, [4], RENJU",
        "Soosyrv-8, RR, '[3, 4]', RENJU",
        "RIF, R, [3], RENJU",
        "Classic, -, [], RENJU",
        "Gomoku - Swap 2, -R, [5], STANDARD"
    })
    void swapHasALetterForEachChance(String rule, String swap, String swaps, Rule played) throws Exception {
        Chapter game =
                Typed.readClean(new RifFormat(), """
                <database><rules><rule id="1" name="%s" category="1"/></rules>
                <players><player id="1" name="Ming" surname="Li" native_name="李明"/>
                <player id="2" name="Bo" surname="Ek"/></players><tournaments/>
                <games><game rule="1" black="1" white="2" swap="%s"><move>h8 h9 i8 g8 g9 f7</move></game></games>
                </database>""".formatted(rule, swap)).chapter();
        assertThat(game.info().opening().swaps()).hasToString(swaps);
        assertThat(game.start().rule()).isEqualTo(played);
        assertThat(game.ruleAssumed()).isFalse();
        assertThat(game.info().get(GameInfo.Tag.BLACK)).isEqualTo("Ming Li");
        assertThat(game.title()).isEqualTo("Ming Li (李明) – Bo Ek");
    }

    @Test
    void resolvesWhatGamesReferTo() throws Exception {
        ReadResult result = Typed.readClean(RIF, FILE);
        Chapter game = result.chapter();
        assertThat(result.tree()).isEqualTo("h8 h9 i9 j10 a1");
        assertThat(game.info().tags().values())
                .containsExactly("Ann Õun", "Bob O'Neil", "Cup & Plate", "Tallinn, Estonia", "2", "2019-08");
        assertThat(game.info().result()).isEqualTo(Result.DRAW);
        assertThat(game.info().opening())
                .isEqualTo(new OpeningPlay("soosyrv-8", List.of(3), Notation.parsePoints("a1 g7")));
        assertThat(game.extras().fields())
                .isEqualTo(Map.of("rif:id", "7", "rif:opening", "d4 Kagetsu", "rif:alt", "g7", "rif:swap", "R"));
        assertThat(result.notesAt().comment()).isEqualTo("A <quiet> game");
        assertThat(game.start().rule()).isEqualTo(Rule.RENJU);
        assertThat(game.ruleAssumed()).isFalse();

        Chapter second = result.study().chapter(1);
        assertThat(second.start().rule()).isEqualTo(Rule.STANDARD);
        assertThat(second.ruleAssumed()).isFalse();
        assertThat(second.info().result()).isEqualTo(Result.WHITE);
    }

    @Test
    void readsAlikeHoweverItIsSaved() throws Exception {
        Study clean = Typed.readClean(RIF, FILE).study();
        for (String text : List.of(
                "\uFEFF\r\n\r\n" + FILE.replace("\n", "\r\n"),
                "<database>" + GAMES + LISTS + "</database>",
                FILE.replace("<database", "<!-- " + "terms ".repeat(2000) + "-->\n<database"),
                FILE.replace("h8 h9", "H8\nＨ９"))) {
            assertThat(Typed.readClean(RIF, text).study()).isEqualTo(clean);
        }
        assertThat(ReadResult.from(RIF, FILE.getBytes(StandardCharsets.UTF_16)).study())
                .isEqualTo(clean);
    }

    @Test
    void saysWhatItCouldNotFollow() throws Exception {
        ReadResult result = Typed.read(
                RIF,
                FILE.replace("black=\"5\"", "black=\"44\"")
                        .replace("j10 a1", "h8 a1")
                        .replace("<move/>", "<move>h8 ?</move>"));
        assertThat(Typed.games(result)).isEqualTo("h8h9i9 h8");
        assertThat(result.skipped).isEqualTo(2);
        assertThat(result.warnings).hasSize(2).last().asString().contains("does not list", "line 10");
        assertThat(result.damage).containsExactly("line 12: move 2: \"?\" is not a point such as h8");
    }

    @Test
    void aCutFileGivesTheGamesBeforeTheCut() throws Exception {
        for (int length = 1; length < FILE.strip().length(); length += 7) {
            ReadResult result = ReadResult.from(RIF, FILE.substring(0, length).getBytes(UTF_8));
            assertThat(result.damage).singleElement().asString().matches("line \\d+: the file is cut off");
            assertThat(result.studies).hasSize(FILE.substring(0, length).split("</game>", -1).length - 1);
        }
    }

    @Test
    void neverResolvesAnEntity(@TempDir Path folder) throws Exception {
        URI secret = Files.writeString(folder.resolve("secret.txt"), "secret").toUri();
        for (String declaration : List.of(
                "<!DOCTYPE database [<!ENTITY x SYSTEM \"" + secret + "\">]>",
                "<!DOCTYPE database SYSTEM \"" + secret + "\">",
                "<!DOCTYPE database [<!ENTITY y \"ha\"><!ENTITY x \"&y;&y;\">]>")) {
            assertThatThrownBy(() -> Typed.read(RIF, PROLOG + declaration + "<database>&x;</database>"))
                    .isInstanceOf(RecordException.class)
                    .hasMessageContaining("entities are never resolved");
        }
        assertThat(Typed.read(RIF, FILE.replace("A <!", "&x;<!")).damage)
                .singleElement()
                .asString()
                .startsWith("line 11: the XML is damaged");
    }

    @Test
    void refusesDeepNesting() {
        assertThatThrownBy(() -> Typed.read(RIF, "<database>" + "<a>".repeat(100_000)))
                .hasMessageContaining("nested over the limit");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<game><info>%s</info></game>",
                "<game><info><![CDATA[%s]]></info></game>",
                "<game round=\"%s\"/>"
            })
    void refusesHugeText(String game) throws Exception {
        String file = "<database><games>" + game + "</games></database>";
        assertThat(Typed.readClean(RIF, file.formatted("x".repeat(Limits.COMMENT_BYTES))).studies)
                .hasSize(1);
        for (int length : new int[] {Limits.COMMENT_BYTES + 1, 3 * Limits.COMMENT_BYTES}) {
            assertThatThrownBy(() -> Typed.read(RIF, file.formatted("x".repeat(length))))
                    .hasMessage("line 1: a comment or other text is over the limit of 1 MB");
        }
    }

    @Test
    void survivesFuzzing() {
        Typed.fuzz(RIF, FILE, "<!-- x --><database>" + GAMES + "</database>");
    }
}
