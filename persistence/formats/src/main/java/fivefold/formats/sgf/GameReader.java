package fivefold.formats.sgf;

import fivefold.formats.tree.Damage;
import fivefold.formats.tree.Refusals;
import fivefold.formats.tree.Remarks;
import fivefold.formats.tree.Unplayable;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.study.Chapter;
import fivefold.game.study.Extras;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads one game tree into a study. */
final class GameReader {
    private final SgfPoints board;
    private final Unplayable unplayable;
    private final Remarks remarks;
    private final SgfHeading heading;
    private final List<Section> sections = new ArrayList<>();

    /** The sections on the way to the current node, the current one on top. */
    private final Deque<Section> entered = new ArrayDeque<>();

    private final Deque<Fork> forks = new ArrayDeque<>();
    private long moves;

    /** The node that open brackets return to. */
    private static final class Fork {
        private final Section section;
        private final int depth;
        private long brackets;

        Fork(Section section) {
            this.section = section;
            this.depth = section.depth();
        }
    }

    GameReader(SgfPoints board, Unplayable unplayable, Remarks remarks, long movesBefore) {
        this.board = board;
        this.unplayable = unplayable;
        this.remarks = remarks;
        this.heading = new SgfHeading(board, remarks);
        this.moves = movesBefore;
        beginSection();
    }

    /** Reads up to the bracket that closes the game. */
    void read(List<Property> root, SgfScanner scanner) throws IOException, RecordException, Damage {
        addNode(root, true);
        while (true) {
            SgfScanner.Token token = scanner.next();
            if (token == SgfScanner.Token.NODE) {
                addNode(scanner.node(), false);
            } else if (token == SgfScanner.Token.OPEN) {
                openVariation();
            } else if (forks.isEmpty()) {
                return;
            } else {
                closeVariation();
            }
        }
    }

    long movesInFile() {
        return moves;
    }

    /** All that has been read. */
    Study finish(Rule preferred) {
        entered.forEach(Section::close);
        if (sections.size() > 1 && sections.get(0).isEmpty()) {
            sections.remove(0);
        }
        Chapter game = heading.toChapter(preferred);
        List<Chapter> chapters = new ArrayList<>();
        for (Section section : sections) {
            Chapter chapter = section.toChapter(game);
            String number = Integer.toString(chapters.size() + 1);
            chapters.add(chapters.isEmpty() ? chapter : chapter.withTitle(SgfFormat.TEXT.get("section", number)));
        }
        return new Study(chapters, Extras.NONE);
    }

    private Section section() {
        return entered.getFirst();
    }

    private void beginSection() {
        entered.push(new Section(board.size(), unplayable));
        sections.add(section());
    }

    private void openVariation() {
        if (!isForkInSection() || forks.getFirst().depth != section().depth()) {
            forks.push(new Fork(section()));
        }
        forks.getFirst().brackets++;
    }

    private void closeVariation() {
        while (!isForkInSection()) {
            entered.pop().close();
        }
        section().returnTo(forks.getFirst().depth);
        if (--forks.getFirst().brackets == 0) {
            forks.pop();
        }
    }

    private boolean isForkInSection() {
        return !forks.isEmpty() && forks.getFirst().section.equals(section());
    }

    /**
     * The order of properties means nothing, unless a node has many moves: then each belongs to the move before it,
     * and in the root, to the game if there is none.
     */
    private void addNode(List<Property> node, boolean isRoot) throws RecordException, Damage {
        Property firstMove = null;
        boolean setsUp = false;
        boolean labelled = true;
        for (Property property : node) {
            firstMove = firstMove == null && property.isMove() ? property : firstMove;
            setsUp |= isSetUp(property);
            labelled &= !property.name().equals(Names.BOARD_TEXT);
        }
        if (setsUp && !section().isLeftOut()) {
            setUp(node);
        }
        Property played = isRoot ? null : firstMove;
        // Whose turn it is must be known before the move, wherever it stands in the node.
        for (Property property : node) {
            takeTurn(property);
        }
        if (played != null) {
            play(played, labelled);
        }
        for (Property property : node) {
            if (!property.isMove()) {
                add(property, isRoot);
            } else if (!property.equals(played)) {
                play(property, labelled);
            }
        }
    }

    private static boolean isSetUp(Property property) {
        return switch (property.name()) {
            case "AB", "AW", "AE" -> true;
            default -> false;
        };
    }

    private void setUp(List<Property> node) {
        List<Property> changes = node.stream().filter(GameReader::isSetUp).toList();
        Map<Point, Side> before = section().board();
        Map<Point, Side> after = new HashMap<>(before);
        for (Property change : changes) {
            Side stone = Names.find(Side.values(), Names::of, change.name().substring(1));
            board.pointsOf(change, remarks).forEach(point -> after.compute(point, (same, old) -> stone));
        }
        if (after.equals(before)) {
            return;
        }
        if (section().hasMoves() || section().isAnnotatedSetUp() || isForkInSection()) {
            remarks.add("laterSetUp", changes.get(0).place()::inWords);
            beginSection();
        }
        section().setUp(after);
    }

    /** After the first move, the moves themselves say whose turn it is. */
    private void takeTurn(Property property) throws RecordException {
        if (property.name().equals("PL") && !section().hasMoves() && !isForkInSection()) {
            String word = property.word();
            if (word.matches("b|1|black|w|2|white")) {
                section().setTurn(word.matches("b|1|black") ? Side.BLACK : Side.WHITE);
            }
        }
    }

    private void play(Property property, boolean labelled) throws RecordException, Damage {
        String word = property.word();
        if (!SgfPoints.isMove(word)) {
            // A bracket in the value means that its own was lost, and then the rest cannot be trusted.
            if (forks.isEmpty() || word.contains("[")) {
                throw property.place().damage(SgfFormat.TEXT.get("badMove", property.excerpt()));
            }
            remarks.add("strayMove", property.place()::inWords);
        }
        Move move = board.moveOf(word);
        Side side = property.name().equals("B") ? Side.BLACK : Side.WHITE;
        if (section().turn(side) != side && move != null && !section().isLeftOut()) {
            remarks.add("outOfTurn", property.place()::inWords);
            section().play(Move.PASS, false);
            moves++;
        }
        Refusals.checkMoves(++moves);
        if (move == null) {
            section().leaveOut(property.excerpt());
        } else {
            section().play(move, labelled);
        }
    }

    private void add(Property property, boolean inRoot) throws RecordException, Damage {
        if (property.name().equals("SZ")
                && !property.word().isEmpty()
                && !SgfPoints.of(property).equals(board)) {
            throw property.place().damage(SgfFormat.TEXT.get("lateSize", property.excerpt()));
        }
        // What a variation says about the game is not true of all the others.
        if (Names.STRUCTURE.contains(property.name()) || (forks.isEmpty() && heading.take(property))) {
            return;
        }
        if (section().draft().take(property, board, remarks)) {
            return;
        }
        if (inRoot && section().depth() == 0) {
            heading.keep(property);
        } else {
            section().draft().keep(property);
        }
    }
}
