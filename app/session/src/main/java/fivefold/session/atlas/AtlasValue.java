package fivefold.session.atlas;

import fivefold.game.Position;
import fivefold.game.text.Messages;
import fivefold.session.events.Signal;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.tasks.LatestAnswer;
import fivefold.session.tasks.LatestQuery;
import fivefold.study.atlas.Atlas;
import fivefold.study.atlas.AtlasPosition;
import fivefold.study.atlas.AtlasSource;
import fivefold.study.atlas.AtlasVerdict;
import fivefold.study.atlas.AtlasWords;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The atlas's value of the position in view and of its moves. No opening rule counts, so it is far quicker than advice. */
public final class AtlasValue {
    private static final Messages TEXT = Messages.of(AtlasValue.class);

    private final Signal changed = new Signal();
    private final LatestAnswer<Position, AtlasPosition> found;

    public AtlasValue(OpenRecords openRecords, AtlasSource source, LatestQuery lookUps) {
        found = new LatestAnswer<>(
                lookUps,
                () -> positionToLookUp(openRecords.active()),
                position -> progress -> Optional.ofNullable(source.<AtlasPosition>ask(atlas -> atlas.at(position))),
                changed::fire);
    }

    static @Nullable Position positionToLookUp(Document document) {
        return document.hidesScores() || !Atlas.mayHold(document.position()) ? null : document.position();
    }

    public Signal changed() {
        return changed;
    }

    /** Asks about the position in view, unless that has been done. */
    public void follow() {
        found.follow();
    }

    public boolean isPending() {
        return found.isPending();
    }

    /** Null outside the atlas, while the answer is pending, and where scores are hidden. */
    public @Nullable AtlasPosition present() {
        return found.present();
    }

    /** Empty if nothing is present. */
    public String brief() {
        AtlasPosition position = present();
        if (position == null) {
            return "";
        }
        AtlasVerdict verdict = position.verdict();
        return TEXT.get(
                verdict.isProven() ? "brief.proven" : "brief",
                AtlasWords.of(verdict),
                AtlasWords.blackWinRate(verdict));
    }
}
