package fivefold.coach.play;

import fivefold.game.Point;
import fivefold.game.Side;
import fivefold.game.play.Action;
import fivefold.game.play.Game;
import fivefold.game.play.OpeningRule;
import fivefold.game.play.Stage;
import fivefold.game.symmetry.Symmetries;
import fivefold.study.atlas.AdvisedMove;
import fivefold.study.atlas.Atlas;
import fivefold.study.atlas.AtlasMove;
import fivefold.study.atlas.AtlasPosition;
import fivefold.study.atlas.AtlasSource;
import fivefold.study.atlas.AtlasVerdict;
import fivefold.study.atlas.OpeningAdvice;
import fivefold.study.atlas.OpeningTerms;
import fivefold.study.proof.ProofStorage;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Takes the turns of Renju's opening rules from the atlas, once the three stones of an opening are down. */
record AtlasAdviser(AtlasSource source, RandomGenerator random) {
    /** Null where the atlas has no answer. */
    @Nullable
    Action advise(Game game) {
        OpeningRule rule = game.terms().opening();
        if (!Atlas.mayHold(game.position()) || !OpeningTerms.RULES.contains(rule)) {
            return null;
        }
        boolean singleFifth = game.stage().kind() == Stage.Kind.STONE
                && game.position().stoneCount() == AtlasPosition.STONES_BEFORE_OFFERS;
        OpeningTerms terms =
                new OpeningTerms(rule, singleFifth ? 1 : game.openingPhase().wanted());
        try {
            OpeningAdvice advice = source.<OpeningAdvice>ask(atlas -> OpeningAdvice.at(atlas, game.position(), terms));
            return advice == null ? null : turnBy(advice, game);
        } catch (ProofStorage.Failure unreadable) {
            // A search can take the turn instead, and the atlas's own views say what is wrong with the file.
            return null;
        }
    }

    private @Nullable Action turnBy(OpeningAdvice advice, Game game) {
        return switch (game.stage().kind()) {
            case STONE -> place(advice.recommended(), game);
            case CHOICE -> choice(advice, game);
            case COUNT -> advice.offers() == 0 ? null : new Action.Announce(advice.offers());
            case OFFER ->
                place(
                        advice.moves().stream()
                                .map(AdvisedMove::move)
                                .filter(game::takes)
                                .limit(1)
                                .toList(),
                        game);
            case PICK -> weakest(advice.found(), game.openingPhase().offers());
        };
    }

    private @Nullable Action place(List<Point> moves, Game game) {
        List<Point> allowed = moves.stream()
                .flatMap(move -> Symmetries.twinsOf(game.position(), move).stream())
                .filter(game::takes)
                .toList();
        return allowed.isEmpty() ? null : new Action.Place(allowed.get(random.nextInt(allowed.size())));
    }

    private Action choice(OpeningAdvice advice, Game game) {
        if (game.stage().options().contains(Action.Option.OFFER_TEN)) {
            return advice.aimsAtEven() ? Action.Option.WHITE : Action.Option.OFFER_TEN;
        }
        // Black chooses once more after the fourth move, which matters little if White can leave the game even.
        boolean black = advice.aimsAtEven()
                ? advice.verdict().winner() != null || random.nextBoolean()
                : advice.verdict().leader() == Side.BLACK;
        return black ? Action.Option.BLACK : Action.Option.WHITE;
    }

    /** An offer that the atlas lacks is left to a search, unless a listed one loses. */
    private static @Nullable Action weakest(AtlasPosition found, List<Point> offers) {
        List<AtlasMove> known = offers.stream()
                .<AtlasMove>mapMulti((move, listed) -> {
                    AtlasVerdict verdict = found.verdictOn(move);
                    if (verdict != null) {
                        listed.accept(new AtlasMove(move, verdict));
                    }
                })
                .toList();
        return known.stream()
                .min(Comparator.comparingInt(offer -> offer.verdict().value()))
                .filter(offer ->
                        known.size() == offers.size() || offer.verdict().winner() == Side.WHITE)
                .<Action>map(offer -> new Action.Place(offer.move()))
                .orElse(null);
    }
}
