package fivefold.lan.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.study.Study;
import fivefold.records.json.JsonPieces;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.Snapshot;
import org.junit.jupiter.api.Test;

class ClassRecordTest {
    private final ClassRecord record = new ClassRecord();

    @Test
    void theLinesShownBecomeOneTreeWithTheirLatestComments() throws Exception {
        see("{title: 'Fo', moves: [{move: 'h8', comment: 'The centre'}]}");
        see("{title: 'Fours', moves: [{move: 'h8', comment: 'The centre'}]}");
        see("{title: 'Fours', moves: ['h8', {move: 'i9', comment: 'Oops'}]}");
        see("{title: 'Fours', moves: 'h8 i9'}");
        see("{title: 'Fours', moves: 'h8'}");
        see("{title: 'Fours', moves: 'h8 h9'}");
        see("{title: 'Threes', moves: 'a1'}");

        assertThat(record.study()).contains(study("""
                {chapters: [
                  {title: 'Fours', moves: [{move: 'h8', comment: 'The centre'}, {move: 'i9', variations: [['h9']]}]},
                  {title: 'Threes', moves: 'a1'}]}"""));
    }

    @Test
    void aHandoutTakesThePlaceOnlyOfWhatItHolds() throws Exception {
        see("{title: 'Fours', moves: 'h8'}");
        see("{title: 'Threes', moves: 'a1'}");
        record.receive(study("{title: 'Fours', moves: 'h8 i9'}"));
        record.receive(study("{title: 'Fours', moves: 'h8 i9 j10'}"));

        assertThat(record.study())
                .contains(study("{chapters: [{title: 'Fours', moves: 'h8 i9 j10'}, {title: 'Threes', moves: 'a1'}]}"));
    }

    private void see(String json) throws Exception {
        Study line = study(json);
        record.see(new Snapshot(line, new Cursor(0, line.chapter(0).mainLineEnd())));
    }

    private static Study study(String json) throws Exception {
        return JsonPieces.readStudy(
                json.replace("title:", "rule: 'renju', title:").getBytes(UTF_8));
    }
}
