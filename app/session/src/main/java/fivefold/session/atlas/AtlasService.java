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
import fivefold.session.tasks.LatestQuery;
import fivefold.study.atlas.AdviceWords;
import fivefold.study.atlas.Atlas;
import fivefold.study.atlas.AtlasSource;
import fivefold.study.atlas.AtlasWords;
import fivefold.study.atlas.OpeningAdvice;
import fivefold.study.atlas.OpeningTerms;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks the position in view up in the atlas, under the chosen opening rule, and can lay its map over the board. */
public final class AtlasService implements BoardOverlay {
    private static final Messages TEXT = Messages.of(AtlasService.class);

    private final Signal changed = new Signal();
    private final OpenRecords openRecords;
    private final Settings settings;
    private final AtlasSource source;
    private final LatestQuery lookUps;
    private @Nullable Question asked;
    private @Nullable Answer latest;

    private record Question(Position position, OpeningTerms terms) {}

    /** {@code fault} says why the atlas could not be read, and is otherwise empty. */
    private record Answer(Question question, @Nullable OpeningAdvice advice, String fault) {}

    public AtlasService(OpenRecords openRecords, Settings settings, AtlasSource source, LatestQuery lookUps) {
        this.openRecords = openRecords;
        this.settings = settings;
        this.source = source;
        this.lookUps = lookUps;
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
        OpeningAdvice advice = present();
        if (advice != null && !advice.moves().isEmpty() && advice.position().equals(state.position())) {
            AtlasFigures.draw(state, advice, scene);
        }
    }

    /** Whether the map takes the place of the engine's figures on that board. */
    public boolean covers(Document document) {
        OpeningAdvice advice = isDrawn() ? present() : null;
        return advice != null && !advice.moves().isEmpty() && advice.position().equals(document.position());
    }

    public OpeningTerms terms() {
        OpeningRule rule = settings.get(Setting.ATLAS_RULE);
        return new OpeningTerms(rule, Math.min(rule.mostDeclared(), settings.get(Setting.ATLAS_OFFERS)));
    }

    /** Asks about the position in view, unless that has been done. */
    public void follow() {
        Question question = question();
        if (question != null && !question.equals(asked)) {
            asked = question;
            lookUps.ask(
                    progress -> Optional.ofNullable(source.<OpeningAdvice>ask(
                            atlas -> OpeningAdvice.at(atlas, question.position, question.terms))),
                    advice -> update(new Answer(question, advice.orElse(null), "")),
                    fault -> update(new Answer(question, null, fault)));
        }
    }

    /** Whether the answer for the position in view has yet to come. */
    public boolean isPending() {
        return question() != null && answer() == null;
    }

    /** Null outside the atlas, while the answer is pending, and where scores are hidden. */
    public @Nullable OpeningAdvice present() {
        Answer answer = answer();
        return answer == null ? null : answer.advice;
    }

    /** The value of the position itself, whatever the opening rule. Empty if none is present. */
    public String brief() {
        OpeningAdvice advice = present();
        return advice == null
                ? ""
                : TEXT.get(
                        advice.found().verdict().isProven() ? "brief.proven" : "brief",
                        AtlasWords.of(advice.found().verdict()),
                        AtlasWords.blackWinRate(advice.found().verdict()));
    }

    /** The verdict and the advice, or why there is none. */
    public String summary() {
        Answer answer = answer();
        if (answer != null && answer.advice != null) {
            return Stream.of(
                            AdviceWords.verdict(answer.advice),
                            AdviceWords.theory(answer.advice, opening()),
                            AdviceWords.choices(answer.advice))
                    .filter(sentence -> !sentence.isEmpty())
                    .collect(Words.sentences());
        }
        if (answer != null) {
            return answer.fault.isEmpty() ? TEXT.get("outside") : answer.fault;
        }
        return isPending() ? "" : TEXT.get(openRecords.active().hidesScores() ? "hidden" : "noOpening");
    }

    /** The opening that the line in view begins with. */
    public @Nullable Opening opening() {
        Document document = openRecords.active();
        return Opening.of(document.now().chapter().start(), document.now().moves());
    }

    private @Nullable Question question() {
        Document document = openRecords.active();
        return document.hidesScores() || !Atlas.mayHold(document.position())
                ? null
                : new Question(document.position(), terms());
    }

    private @Nullable Answer answer() {
        return latest != null && latest.question.equals(question()) ? latest : null;
    }

    private boolean isDrawn() {
        return settings.get(Setting.layer(this));
    }

    private void followIfDrawn() {
        if (isDrawn()) {
            follow();
        }
    }

    private void update(Answer answer) {
        latest = answer;
        changed.fire();
    }
}
