package fivefold.coach.play;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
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
import fivefold.study.atlas.AtlasSwap2Opening;
import fivefold.study.atlas.AtlasVerdict;
import fivefold.study.atlas.OpeningAdvice;
import fivefold.study.atlas.OpeningTerms;
import fivefold.study.proof.ProofStorage;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Takes opening turns from the atlas: those of Renju's rules once three stones are down, and those of Swap and Swap2. */
record AtlasAdviser(AtlasSource source, RandomGenerator random) {
    /** Null where the atlas has no answer. */
    @Nullable
    Action advise(Game game) {
        OpeningRule rule = game.terms().opening();
        Position position = game.position();
        try {
            if (rule == OpeningRule.SWAP || rule == OpeningRule.SWAP2) {
                boolean fits =
                        position.rule() == Atlas.SWAP2_BOARD.rule() && position.size() == Atlas.SWAP2_BOARD.size();
                return fits ? source.<Action>ask(atlas -> swapTurn(atlas, game)) : null;
            }
            boolean fits =
                    position.rule() == Rule.RENJU && Atlas.mayHold(position) && OpeningTerms.RULES.contains(rule);
            return fits ? source.<Action>ask(atlas -> renjuTurn(atlas, game)) : null;
        } catch (ProofStorage.Failure unreadable) {
            // A search can take the turn instead, and the atlas's own views say what is wrong with the file.
            return null;
        }
    }

    /** Adding two stones is left to a search. */
    private @Nullable Action swapTurn(Atlas atlas, Game game) {
        Position position = game.position();
        int stones = position.stoneCount();
        if (stones < AtlasPosition.OPENING_STONES) {
            return place(
                    AtlasSwap2Opening.allIn(atlas).stream()
                            .flatMap(opening ->
                                    Symmetries.ALL.stream().map(view -> view.apply(opening.stones(), position.size())))
                            .filter(three -> Atlas.SWAP2_BOARD
                                    .play(three.subList(0, stones))
                                    .equals(position))
                            .map(three -> three.get(stones))
                            .toList(),
                    game);
        }
        AtlasPosition found = game.stage().kind() == Stage.Kind.CHOICE ? atlas.at(position) : null;
        return found == null
                ? null
                : found.verdict().leader() == Side.BLACK ? Action.Option.BLACK : Action.Option.WHITE;
    }

    private @Nullable Action renjuTurn(Atlas atlas, Game game) {
        boolean singleFifth = game.stage().kind() == Stage.Kind.STONE
                && game.position().stoneCount() == AtlasPosition.STONES_BEFORE_OFFERS;
        OpeningTerms terms = new OpeningTerms(
                game.terms().opening(), singleFifth ? 1 : game.openingPhase().wanted());
        OpeningAdvice advice = OpeningAdvice.at(atlas, game.position(), terms);
        return advice == null ? null : turnBy(advice, game);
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
