package fivefold.formats.gomocup;

import fivefold.formats.games.MainLine;
import fivefold.formats.tree.Alphabet;
import fivefold.formats.tree.Feature;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.study.Chapter;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Writes the main line of a study's first chapter as a Piskvork game. */
final class PsqWriter {
    /** Piskvork reads a name into the space for a path. */
    private static final int LONGEST_NAME = 255;

    private final Study study;
    private final Chapter chapter;
    private final Charset encoding;
    private final String black;
    private final String white;
    private final String league;

    PsqWriter(Study study, Charset encoding) {
        this.study = study;
        this.chapter = study.chapter(0);
        this.encoding = encoding;
        black = storable(GameInfo.Tag.BLACK);
        white = storable(GameInfo.Tag.WHITE);
        // The league shares its line with the winner, and must not name another rule than the game's.
        Rule named = PsqTrailer.ruleOf(storable(GameInfo.Tag.EVENT));
        boolean fits = chapter.info().result() != null
                && (named == null || named == chapter.start().rule());
        league = fits ? storable(GameInfo.Tag.EVENT) : "";
    }

    List<String> losses() {
        GameInfo info = chapter.info();
        Set<Feature> holds = EnumSet.of(Feature.RESULT);
        if (black.equals(info.get(GameInfo.Tag.BLACK)) && white.equals(info.get(GameInfo.Tag.WHITE))) {
            holds.add(Feature.PLAYERS);
        }
        if (league.equals(info.get(GameInfo.Tag.EVENT))
                && Stream.of(GameInfo.Tag.SITE, GameInfo.Tag.ROUND, GameInfo.Tag.DATE)
                        .noneMatch(info.tags()::containsKey)) {
            holds.add(Feature.OCCASION);
        }
        Alphabet alphabet = new Alphabet();
        alphabet.add(black + white + league);
        return Stream.of(
                        MainLine.losses(study, "psq", holds),
                        Feature.lostRule(Study.of(chapter), PsqTrailer.ruleOf(league)),
                        alphabet.lostIn(encoding))
                .flatMap(List::stream)
                .toList();
    }

    void write(OutputStream out) throws IOException, RecordException {
        List<String> lines = new ArrayList<>();
        lines.add(PsqHeader.written(chapter.start().size()));
        lines.addAll(TimedMoves.written(points(), chapter));
        Result result = chapter.info().result();
        if (result != null || !(black + white).isEmpty()) {
            Stream.of(black, white).forEach(name -> lines.add(name.isEmpty() ? PsqTrailer.NO_NAME : name));
        }
        String error = chapter.extras().fields().getOrDefault(PsqTrailer.ERROR, "");
        lines.add(PsqTrailer.CODE.matcher(error).matches() ? error : PsqTrailer.NO_ERROR);
        if (result != null) {
            lines.add((result == Result.DRAW ? 0 : result == Result.BLACK ? 1 : 2) + "," + league);
        }
        out.write((String.join("\r\n", lines) + "\r\n").getBytes(encoding));
    }

    private List<Point> points() throws RecordException {
        int pass = chapter.mainLine().indexOf(Move.PASS);
        if (pass >= 0) {
            throw new RecordException(PsqFormat.TEXT.get("psq.writePass", pass + 1));
        }
        List<Move> moves = MainLine.fromEmptyBoard(chapter);
        if (moves.contains(Move.PASS)) {
            throw new RecordException(PsqFormat.TEXT.get("psq.writeSetUp"));
        }
        return moves.stream().map(Point.class::cast).toList();
    }

    private String storable(GameInfo.Tag tag) {
        String text = chapter.info().get(tag);
        return text.length() <= LONGEST_NAME && PsqTrailer.canBeName(text) ? text : "";
    }
}
