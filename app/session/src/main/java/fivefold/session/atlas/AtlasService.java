package fivefold.session.atlas;

import fivefold.game.Position;
import fivefold.game.opening.Opening;
import fivefold.game.overlay.BoardOverlay;
import fivefold.game.overlay.Figure;
import fivefold.game.overlay.ShownBoard;
import fivefold.game.play.OpeningRule;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.scene.AtlasFigures;
import fivefold.scene.BoardState;
import fivefold.scene.Layer;
import fivefold.session.events.Signal;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.session.tasks.LatestAnswer;
import fivefold.session.tasks.LatestQuery;
import fivefold.study.atlas.AdviceWords;
import fivefold.study.atlas.AtlasSource;
import fivefold.study.atlas.OpeningAdvice;
import fivefold.study.atlas.OpeningTerms;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Looks the position in view up in the atlas, under the chosen opening rule, and can lay its map over the board. */
public final class AtlasService implements BoardOverlay {
    private static final Messages TEXT = Messages.of(AtlasService.class);

    private final Signal changed = new Signal();
    private final OpenRecords openRecords;
    private final Settings settings;
    private final LatestAnswer<Question, OpeningAdvice> advice;

    private record Question(Position position, OpeningTerms terms) {}

    public AtlasService(OpenRecords openRecords, Settings settings, AtlasSource source, LatestQuery lookUps) {
        this.openRecords = openRecords;
        this.settings = settings;
        this.advice = new LatestAnswer<>(
                lookUps,
                this::question,
                asked -> progress -> Optional.ofNullable(
                        source.<OpeningAdvice>ask(atlas -> OpeningAdvice.at(atlas, asked.position, asked.terms))),
                changed::fire);
        openRecords.changed().listen(this::followIfDrawn);
        settings.changed().listen(this::followIfDrawn);
        followIfDrawn();
    }

    public Signal changed() {
        return changed;
    }

    @Override
    public String id() {
        return "atlas";
    }

    @Override
    public String title() {
        return TEXT.get("overlay");
    }

    /** Over the continuations, which would hide its numbers, and under the marks. */
    @Override
    public int level() {
        return Layer.BOARD_TEXT.level() + 2;
    }

    @Override
    public boolean isOnByDefault() {
        return false;
    }

    @Override
    public void draw(ShownBoard board, Consumer<Figure> scene) {
        BoardState state = BoardState.of(board);
        OpeningAdvice map = mapOf(state.position());
        if (map != null) {
            AtlasFigures.draw(state, map, scene);
        }
    }

    /** Whether the map takes the place of the engine's figures on that board. */
    public boolean covers(Document document) {
        return isDrawn() && mapOf(document.position()) != null;
    }

    /** Those of the board in view. */
    public OpeningTerms terms() {
        OpeningRule rule = settings.get(Setting.ATLAS_RULE);
        return new OpeningTerms(rule, Math.min(rule.mostDeclared(), settings.get(Setting.ATLAS_OFFERS)))
                .on(openRecords.active().position());
    }

    /** Asks about the position in view, unless that has been done. */
    public void follow() {
        advice.follow();
    }

    public boolean isPending() {
        return advice.isPending();
    }

    /** Null outside the atlas, while the answer is pending, and where scores are hidden. */
    public @Nullable OpeningAdvice present() {
        return advice.present();
    }

    /** The verdict and the advice, or why there is none. */
    public String summary() {
        OpeningAdvice found = present();
        if (found != null) {
            return AdviceWords.all(found, opening()).stream().collect(Words.sentences());
        }
        if (!advice.hasQuestion()) {
            return TEXT.get(openRecords.active().hidesScores() ? "hidden" : "noOpening");
        }
        return isPending() || !advice.fault().isEmpty() ? advice.fault() : TEXT.get("outside");
    }

    /** The opening that the line in view begins with. */
    public @Nullable Opening opening() {
        Document document = openRecords.active();
        return Opening.of(document.now().chapter().start(), document.now().moves());
    }

    private @Nullable Question question() {
        Position position = AtlasValue.positionToLookUp(openRecords.active());
        return position == null ? null : new Question(position, terms());
    }

    private @Nullable OpeningAdvice mapOf(Position position) {
        OpeningAdvice found = present();
        return found != null && !found.moves().isEmpty() && found.position().equals(position) ? found : null;
    }

    private boolean isDrawn() {
        return settings.get(Setting.layer(this));
    }

    private void followIfDrawn() {
        if (isDrawn()) {
            follow();
        }
    }
}
