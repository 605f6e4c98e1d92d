package fivefold.study.atlas;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.opening.Opening;
import fivefold.game.study.Chapter;
import fivefold.game.study.Extras;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Question;
import fivefold.game.study.Study;
import fivefold.game.symmetry.Symmetries;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.study.edit.Branch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A short lesson on an opening under the RIF rule: its idea, its main lines and their traps. It is made from the atlas when it
 * is asked for, so that it cannot say anything else than the atlas does.
 */
public final class AtlasLesson {
    private static final Messages TEXT = Messages.of(AtlasLesson.class);
    private static final int MAIN_LINES = 2;
    private static final int MOVES_SHOWN = 6;
    private static final int LOSS_IN_A_TRAP = 2_500;

    private final Atlas atlas;
    private final List<Chapter> pages = new ArrayList<>();

    private AtlasLesson(Atlas atlas) {
        this.atlas = atlas;
    }

    /** Null if the atlas lacks the opening. */
    public static @Nullable Study of(Atlas atlas, Opening opening) {
        OpeningAdvice advice = OpeningAdvice.at(atlas, Opening.board().play(opening.moves()), OpeningTerms.RIF);
        if (advice == null || advice.moves().isEmpty()) {
            return null;
        }
        AtlasLesson lesson = new AtlasLesson(atlas);
        lesson.addPage(
                opening.moves(),
                Words.opening(opening),
                ideaOf(opening) + "\n\n"
                        + Words.sentences(AdviceWords.verdict(advice), AdviceWords.theory(advice, opening)),
                null);
        advice.moves().stream().limit(MAIN_LINES).forEach(fourth -> lesson.addMainLine(opening, advice, fourth));
        lesson.addTrap(opening.moves(), advice);
        return new Study(lesson.pages, true, Extras.NONE);
    }

    private static String ideaOf(Opening opening) {
        OpeningShape shape = OpeningShape.of(opening);
        List<Point> points = OpeningShape.keyPoints(opening);
        return Words.sentences(
                TEXT.get("idea." + Ids.of(shape)),
                TEXT.get(shape.allowsOpenThree() ? "idea.threes" : "idea.twos", AdviceWords.points(points)));
    }

    private void addMainLine(Opening opening, OpeningAdvice third, AdvisedMove fourth) {
        List<Move> moves = plus(opening.moves(), List.of(fourth.move()));
        OpeningAdvice advice = OpeningAdvice.of(atlas, atlas.after(third.found(), fourth.move()), OpeningTerms.RIF);
        if (advice.moves().isEmpty()) {
            return;
        }
        String rank = fourth.equals(third.moves().get(0))
                ? AdviceWords.bestFourthMove(third)
                : TEXT.get("lesson.second", fourth.move());
        String title = TEXT.get("lesson.line", fourth.move());
        addPage(moves, title, rank, questionOn(advice));

        List<Point> offers = advice.recommended();
        Point kept = offers.get(offers.size() - 1);
        List<Point> line = shown(atlas.bestLine(atlas.after(advice.found(), kept)));
        String text = Stream.of(
                        AdviceWords.choices(advice),
                        AtlasWords.sentence(advice.verdict()),
                        line.isEmpty() ? "" : TEXT.get("lesson.goesOn", AdviceWords.points(line)))
                .filter(sentence -> !sentence.isEmpty())
                .collect(Words.sentences());
        addPage(plus(plus(moves, List.of(kept)), line), title, text, null);
        addTrap(moves, advice);
    }

    private static Question questionOn(OpeningAdvice advice) {
        List<Point> answers = new ArrayList<>();
        Map<Point, String> replies = new HashMap<>();
        for (AdvisedMove fifth : advice.moves()) {
            replies.put(fifth.move(), AtlasWords.sentence(fifth.verdict()));
            if (advice.lossBy(fifth.verdict()) <= OpeningAdvice.AS_GOOD) {
                answers.add(fifth.move());
            }
        }
        return new Question(TEXT.get("lesson.offer"), answers, List.of(), replies);
    }

    /** Of the moves that spoil the verdict, the one nearest to the stones is the likeliest to be played. */
    private void addTrap(List<Move> moves, OpeningAdvice advice) {
        Optional<AdvisedMove> trap = advice.moves().stream()
                .filter(listed -> advice.lossBy(listed.verdict()) >= LOSS_IN_A_TRAP)
                .filter(listed -> advice.isPlayable(advice.verdict()) && !advice.isPlayable(listed.verdict()))
                .filter(listed -> listed.verdict().certainty() != AtlasVerdict.Certainty.DOUBTFUL)
                .min(Comparator.comparingDouble(listed -> distance(advice.position(), listed.move())));
        trap.ifPresent(listed -> {
            OpeningAdvice after = OpeningAdvice.of(atlas, atlas.after(advice.found(), listed.move()), OpeningTerms.RIF);
            List<Point> line = shown(atlas.bestLine(after.found()));
            String answer = after.offers() > 0
                    ? AdviceWords.choices(after)
                    : line.isEmpty() ? "" : TEXT.get("lesson.goesOn", AdviceWords.points(line));
            String title = TEXT.get("lesson.trap", moves.size() + 1, listed.move());
            String text = TEXT.get(
                    "lesson.trap.text",
                    Words.of(advice.position().toMove()),
                    listed.move(),
                    AtlasWords.sentence(listed.verdict()),
                    answer);
            addPage(plus(moves, List.of(listed.move())), title, text.strip(), null);
        });
    }

    private void addPage(List<Move> moves, String title, String text, @Nullable Question question) {
        Notes notes = Notes.NONE.withPageTitle(title).withComment(text).withQuestion(question);
        pages.add(Branch.behind(Opening.board(), moves, Node.EMPTY_ROOT.withNotes(notes))
                .withTitle(title));
    }

    private static List<Point> shown(List<Point> line) {
        return line.stream().limit(MOVES_SHOWN).toList();
    }

    private static double distance(Position position, Point point) {
        return Symmetries.stonesOf(position).stream()
                .mapToDouble(stone -> Math.hypot(stone.column() - point.column(), stone.row() - point.row()))
                .sum();
    }

    private static List<Move> plus(List<Move> moves, List<Point> more) {
        return Stream.<Move>concat(moves.stream(), more.stream()).toList();
    }
}
