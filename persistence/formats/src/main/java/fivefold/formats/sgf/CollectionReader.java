package fivefold.formats.sgf;

import fivefold.formats.tree.Damage;
import fivefold.formats.tree.Remarks;
import fivefold.formats.tree.Unplayable;
import fivefold.records.RecordException;
import fivefold.records.RecordSink;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the games of a file, and goes on with the next one where one is damaged. */
final class CollectionReader {
    /** Only these tell the beginning of a game from that of a variation. */
    private static final Set<String> ROOT_ONLY = Set.of("GM", "FF", "SZ");

    private final SgfInput in;
    private final RecordSink sink;
    private final Unplayable unplayable = new Unplayable();
    private final Remarks remarks = new Remarks(SgfFormat.TEXT);
    private long moves;
    private boolean afterGame;
    private boolean inDamagedGame;

    CollectionReader(SgfInput in, RecordSink sink) {
        this.in = in;
        this.sink = sink;
    }

    void read() throws IOException, RecordException {
        while (findGame()) {
            SgfScanner scanner = new SgfScanner(in);
            List<Property> root = scanner.node();
            if (!inDamagedGame || root.stream().map(Property::name).anyMatch(ROOT_ONLY::contains)) {
                inDamagedGame = false;
                afterGame = true;
                readGame(root, scanner);
            }
        }
        unplayable.reportTo(sink);
        remarks.reportTo(sink);
    }

    private void readGame(List<Property> root, SgfScanner scanner) throws IOException, RecordException {
        GameReader game = null;
        try {
            game = new GameReader(SgfPoints.of(root), unplayable, remarks, moves);
            game.read(root, scanner);
        } catch (Damage damage) {
            report(damage);
        }
        if (game != null) {
            moves = game.movesInFile();
            sink.accept(game.finish(sink.preferredRule()));
        }
    }

    /** Passes all up to the first node of the next game; false if there is none. */
    private boolean findGame() throws IOException {
        SgfInput.Place stray = null;
        int previous = 0;
        for (int sign = in.peekSign(); sign != SgfInput.END; sign = in.peekSign()) {
            SgfInput.Place place = in.place();
            in.read();
            if (sign == '(' && in.peekSign() == ';') {
                in.read();
                passedOver(stray);
                return true;
            }
            boolean move = sign == '[' && (previous == 'B' || previous == 'W');
            if (afterGame && !inDamagedGame && (move || (sign == '(' && in.peek() == SgfInput.END))) {
                report(place.damage(move ? SgfFormat.TEXT.get("closedEarly") : SgfFormat.TEXT.get("cut.game")));
            }
            stray = stray == null ? place : stray;
            previous = sign;
        }
        passedOver(stray);
        return false;
    }

    private void passedOver(SgfInput.@Nullable Place stray) {
        if (stray != null && !inDamagedGame) {
            remarks.add("outside", stray::inWords);
        }
    }

    private void report(Damage damage) {
        sink.damaged(damage.fault());
        inDamagedGame = true;
    }
}
