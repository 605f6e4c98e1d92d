package fivefold.study.lessons;

import fivefold.game.Foul;
import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Symmetry;
import fivefold.game.study.Chapter;
import fivefold.game.study.Marks;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Notes;
import fivefold.game.study.Question;
import fivefold.game.study.Study;
import fivefold.game.symmetry.Symmetries;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.study.edit.Cursor;
import fivefold.study.library.TreeWalk;
import fivefold.study.mentions.Mentions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * A place at which a lesson stops, to say or to ask something.
 *
 * @param moves those that lead to it from the chapter's start
 */
public record Page(Cursor cursor, Chapter chapter, List<Move> moves, Node node, Position position) {
    /** The most pages that a lesson may have. */
    public static final int MOST = 1000;

    private static final Messages TEXT = Messages.of(Page.class);

    /**
     * The pages of a study: each node with a title, a comment, marks or a question, a main line before its variations. After
     * a question only the main line goes on, since its other moves are a pupil's tries.
     *
     * @throws GameException if there are more than {@link #MOST}
     */
    public static List<Page> allOf(Study study) {
        List<Page> pages = new ArrayList<>();
        for (int index = 0; index < study.chapters().size(); index++) {
            collect(study.chapter(index), new Cursor(index, NodePath.ROOT), pages);
        }
        return pages;
    }

    /** The author's title for the page, or else the chapter, and the move if there is one. */
    public String title() {
        if (!node.notes().pageTitle().isBlank()) {
            return node.notes().pageTitle().strip();
        }
        String heading = chapter.heading().isEmpty() ? TEXT.get("chapter", cursor.chapter() + 1) : chapter.heading();
        return moves.isEmpty() ? heading : TEXT.get("title", heading, moves.size());
    }

    public String text() {
        return node.notes().comment().strip();
    }

    /** The moves that are accepted, with their mirror images in a symmetric position. None unless it is a question. */
    public List<Point> answers() {
        Question question = node.notes().question();
        return question == null || position.outcome() != null
                ? List.of()
                : question.answers().stream()
                        .filter(position::isFree)
                        .flatMap(answer -> Symmetries.twinsOf(position, answer).stream())
                        .distinct()
                        .toList();
    }

    /** The answer that the lesson goes on with, or else the first. It must be a question. */
    public Point mainAnswer() {
        List<Point> answers = answers();
        return node.childCount() > 0 && node.child(0).move() instanceof Point main && answers.contains(main)
                ? main
                : answers.get(0);
    }

    public boolean asks() {
        return !answers().isEmpty();
    }

    /** Such as "Black to play. Win with fours." */
    public String prompt() {
        Question question = node.notes().question();
        String toPlay = TEXT.get("toPlay", Words.of(position.toMove()));
        String own = question == null ? "" : question.prompt().strip();
        return own.regionMatches(true, 0, toPlay, 0, toPlay.length() - 1)
                ? own
                : Words.sentences(toPlay, own).strip();
    }

    public List<String> hints() {
        Question question = node.notes().question();
        return question == null ? List.of() : question.hints();
    }

    /** What the author says of a try: the question's reply to it, or else the comment on its variation. May be empty. */
    public String replyTo(Point move) {
        Question question = node.notes().question();
        for (Symmetry symmetry : Symmetries.of(position)) {
            Point twin = symmetry.apply(move, position.size());
            int child = node.indexOf(twin);
            // The comment on the main line is the next page.
            boolean aside = child > 0 || (child == 0 && !answers().contains(twin));
            String comment = aside ? node.child(child).notes().comment() : "";
            String reply = question == null ? comment : question.replies().getOrDefault(twin, comment);
            if (!reply.isBlank()) {
                return Mentions.transformed(reply.strip(), symmetry.inverse(), position.size());
            }
        }
        return "";
    }

    /** The moves with which the author's variation goes on after a try, or after a mirror image of it. May be none. */
    public List<Point> lineAfter(Point move) {
        for (Symmetry symmetry : Symmetries.of(position)) {
            int child = node.indexOf(symmetry.apply(move, position.size()));
            if (child >= 0) {
                Node tried = node.child(child);
                return tried.movesAlong(tried.endOfLine(NodePath.ROOT)).stream()
                        .takeWhile(Point.class::isInstance)
                        .map(reply -> symmetry.inverse().apply((Point) reply, position.size()))
                        .toList();
            }
        }
        return List.of();
    }

    /** The whole answer to a try. */
    public String verdictOn(Point move) {
        String reply = replyTo(move);
        if (answers().contains(move)) {
            return TEXT.get("right", move, reply).strip();
        }
        Foul foul = position.rule().restricts(position.toMove()) ? position.foulAt(move) : null;
        return TEXT.get("wrong", move, reply.isEmpty() && foul != null ? TEXT.get("foul", Words.of(foul)) : reply)
                .strip();
    }

    private static void collect(Chapter chapter, Cursor start, List<Page> pages) {
        Deque<Node> above = new ArrayDeque<>(List.of(chapter.root()));
        add(chapter, start, chapter.root(), pages);
        TreeWalk.below(chapter.root(), new TreeWalk.Visitor() {
            @Override
            public boolean enter(Node node, TreeWalk walk) {
                if (node.notes().review().suggested() || isTry(above.getFirst(), walk)) {
                    return false;
                }
                if (stops(node)) {
                    add(chapter, start.withPath(walk.path()), node, pages);
                }
                above.push(node);
                return true;
            }

            @Override
            public void leave(Node node) {
                above.pop();
            }
        });
    }

    private static boolean isTry(Node parent, TreeWalk walk) {
        return parent.notes().question() != null && walk.path().index() > 0;
    }

    private static boolean stops(Node node) {
        Notes notes = node.notes();
        return !notes.comment().isBlank()
                || !notes.pageTitle().isBlank()
                || notes.question() != null
                || !notes.marks().equals(Marks.NONE);
    }

    private static void add(Chapter chapter, Cursor cursor, Node node, List<Page> pages) {
        if (!stops(node)) {
            return;
        }
        if (pages.size() == MOST) {
            throw new GameException(TEXT.get("tooLong", MOST));
        }
        List<Move> moves = chapter.root().movesAlong(cursor.path());
        pages.add(new Page(cursor, chapter, moves, node, chapter.start().play(moves)));
    }
}
