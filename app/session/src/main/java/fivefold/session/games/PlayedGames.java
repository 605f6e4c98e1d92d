package fivefold.session.games;

import fivefold.database.games.GameEndings;
import fivefold.session.play.BoardGame;
import fivefold.session.play.PlayService;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import java.util.Map;
import java.util.WeakHashMap;

/** Puts each game that the user finishes, here or in a room, into the collection. For the UI thread. */
public final class PlayedGames {
    private final OpenRecords openRecords;
    private final PlayService playService;
    private final GameCollection gameCollection;
    private final Map<BoardGame, GameEndings> endings = new WeakHashMap<>();

    private PlayedGames(OpenRecords openRecords, PlayService playService, GameCollection gameCollection) {
        this.openRecords = openRecords;
        this.playService = playService;
        this.gameCollection = gameCollection;
    }

    public static void collect(OpenRecords openRecords, PlayService playService, GameCollection gameCollection) {
        playService.changed().listen(new PlayedGames(openRecords, playService, gameCollection)::follow);
    }

    private void follow() {
        for (Document document : openRecords.documents()) {
            BoardGame board = playService.of(document);
            if (board != null) {
                GameEndings.Ended ended = endings.computeIfAbsent(board, first -> new GameEndings(first.game()))
                        .follow(board.game(), board::record);
                if (ended != null && board.isPlayedByUser()) {
                    gameCollection.add(ended);
                }
            }
        }
    }
}
