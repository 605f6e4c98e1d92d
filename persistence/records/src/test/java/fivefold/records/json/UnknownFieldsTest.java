package fivefold.records.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.game.Symmetry;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Extras;
import fivefold.game.study.Study;
import fivefold.study.edit.ChapterEdit;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.NoteEdit;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnknownFieldsTest {
    private static final String FIELD =
            "\"a/#b\": {\"n\": [0.10, -0, 1E+400, 123456789012345678901234567890], \"\": null, \"t\": \"😀\\uD83D\"}";
    private static final String ANALYSED = "{analysis: {depth: 3, lines: [{pv: 'a1', mate: 9, %s}]}, moves: 'h8'}";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{%s, moves: ''}",
                "{chapters: [{moves: ''}], %s}",
                "{chapters: [{moves: ''}, {moves: '', %s}]}",
                "{info: {%s}, moves: ''}",
                "{info: {openingPlay: {%s}}, moves: ''}",
                "{setup: {%s}}",
                "{marks: {%s}, moves: ''}",
                "{moves: [{move: 'h8', %s}]}",
                "{moves: [{move: 'h8', variations: [[{move: 'a1', marks: {%s}}]]}]}",
                "{moves: [{move: 'h8', analysis: {%s, nodes: 5}}]}",
                ANALYSED
            })
    void anUnknownFieldSurvivesExactlyWhereItStood(String template) throws Exception {
        Study study = Records.read(template.formatted(FIELD));
        String saved = Records.write(study);
        assertThat(saved).containsOnlyOnce(FIELD);
        assertThat(Records.read(saved)).isEqualTo(study);
    }

    @Test
    void aForeignNameThatCouldNotBeReadAgainIsNotSaved() throws Exception {
        Study study = new Study(Records.read("{moves: ''}").chapters(), new Extras(Map.of("\uD83D", "")));
        assertThatThrownBy(() -> Records.write(study)).hasMessageContaining("not valid Unicode");
    }

    @Test
    void aNameKnownElsewhereIsUnknownHere() throws Exception {
        assertThat(Records.write(Records.read("{Date: 1, moves: [{move: 'h8', size: 'big'}]}")))
                .contains("\"Date\": 1", "\"size\": \"big\"");
    }

    @Test
    void whatWasTypedLooselyIsSavedAsStrictJson() throws Exception {
        assertThat(Records.write(Records.read("{mine: {a: ['b', /* c */],}, moves: ''}")))
                .contains("\"mine\": {\"a\": [\"b\"]}");
    }

    @Test
    void aFieldOfAnAnalysisTurnsWithItButDoesNotPassToItsReplacement() throws Exception {
        Study study = Records.read(ANALYSED.formatted(FIELD));
        Evaluation old = study.chapter(0).root().notes().analysis();
        Evaluation deeper = new Evaluation("", 9, 1000, Duration.ZERO, List.copyOf(old.lines()));
        assertThat(Records.write(new ChapterEdit.Transform(Cursor.START, Symmetry.ROTATE_90)
                        .applyTo(study)
                        .study()))
                .contains(FIELD);
        assertThat(Records.write(new NoteEdit.StoreAnalysis(Cursor.START, deeper)
                        .applyTo(study)
                        .study()))
                .doesNotContain(FIELD);
    }
}
