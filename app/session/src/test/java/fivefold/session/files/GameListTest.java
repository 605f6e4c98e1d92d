package fivefold.session.files;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Signpost;
import fivefold.game.study.Study;
import fivefold.session.files.GameList.Column;
import fivefold.session.files.GameList.Row;
import fivefold.study.text.PositionText;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameListTest {
    private final GameList list = new GameList(List.of(
            game("Jörg Müller", "曹冬", "2019-08-01", Result.WHITE, "h8 h9 i9"),
            game("Anna", "MULLER", "2021-03-04", Result.DRAW, "h8 i9"),
            game("김수", "Иванов", "", Result.BLACK, "h8 h9 h10 h11 a1 a2 a3 a4 b1 b2")));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''          | 1 2 3
            muller      | 1 2
            müller 2021 | 2
            ＡＮＮＡ    | 2
            曹，jorg    | 1
            иванов      | 3
            김          | 3
            기          | ''
            H8H9        | 1 3
            1-0         | 3
            1/2         | 2
            .*          | ''
            """)
    void everyWordMustOccurSomewhere(String query, String numbers) {
        assertThat(numbers(list.find(query, Column.NUMBER, false))).isEqualTo(numbers);
    }

    @Test
    void numbersSortAsNumbersAndNamesWhateverTheirCase() {
        assertThat(numbers(list.find("", Column.MOVES, true))).isEqualTo("3 1 2");
        assertThat(numbers(list.find("muller", Column.BLACK, false))).isEqualTo("2 1");
    }

    @Test
    void emptyColumnsAreLeftOutAndFirstMovesStandInForPlayers() {
        assertThat(list.columns())
                .containsExactly(Column.NUMBER, Column.BLACK, Column.WHITE, Column.RESULT, Column.DATE, Column.MOVES);
        assertThat(new GameList(List.of(game("", "", "", null, "h8"))).columns())
                .containsExactly(Column.NUMBER, Column.MOVES, Column.OPENING);
    }

    @Test
    void aPreviewShowsEachTextThatDependsOnTheEncodingOnceAndOnOneLine() {
        Chapter game = game("Anna", "曹冬", "", null, "h8");
        Notes notes = Notes.NONE.withComment("黑胜\r\nnext");
        Node move = Node.of(Notation.parseMove("h8"), notes.withSignpost(Signpost.NONE.withText("寒")), List.of());

        assertThat(TextSamples.of(
                        Study.of(game.withRoot(Node.EMPTY_ROOT.withNotes(notes).withChildren(List.of(move))))))
                .containsExactly("曹冬", "黑胜 next", "寒");
    }

    private static String numbers(List<Row> rows) {
        return rows.stream().map(row -> row.cell(Column.NUMBER)).collect(Collectors.joining(" "));
    }

    private static Chapter game(String black, String white, String date, Result result, String moves) {
        return PositionText.parse(moves, Rule.RENJU, 15)
                .withInfo(GameInfo.NONE
                        .with(GameInfo.Tag.BLACK, black)
                        .with(GameInfo.Tag.WHITE, white)
                        .with(GameInfo.Tag.DATE, date)
                        .withResult(result));
    }
}
