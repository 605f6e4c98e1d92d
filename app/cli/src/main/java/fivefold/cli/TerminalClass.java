package fivefold.cli;

import fivefold.coach.exercises.PageExercise;
import fivefold.game.Position;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.lan.ChatLine;
import fivefold.lan.classroom.ClassGame;
import fivefold.lan.classroom.ClassOverview;
import fivefold.lan.classroom.ClassQuestion;
import fivefold.lan.client.Guest;
import fivefold.lan.host.ClassControl;
import fivefold.study.edit.Snapshot;
import fivefold.study.lessons.Page;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Leads a class by typed lines, and tells what happens in it. The end of input does not end it. */
final class TerminalClass implements Guest.Listener {
    private static final Messages TEXT = Messages.of(TerminalClass.class);

    private final Guest guest;
    private final ClassControl control;
    private final List<LessonPage> pages;
    private final Position emptyBoard;
    private final Console console;
    private ClassOverview overview = ClassOverview.EMPTY;

    /** Before the first page nothing is shown. */
    private int shown = -1;

    /** A page, with the lesson that it is from. */
    record LessonPage(String name, Study lesson, Page page) {}

    /** Games are played under the rule of {@code board}. */
    TerminalClass(Guest guest, ClassControl control, List<LessonPage> pages, Position board, Console console) {
        this.guest = guest;
        this.control = control;
        this.pages = pages;
        this.emptyBoard = Position.empty(board.rule(), board.size());
        this.console = console;
    }

    void run(Terminal terminal) throws IOException {
        guest.listen(this);
        control.listen(fresh -> terminal.execute(() -> follow(fresh)));
        TypedLine line;
        do {
            terminal.runEvents();
            line = terminal.nextLine(any -> true);
        } while (guest.state() != Guest.State.ENDED && (line == null || line.equals(TypedLine.END) || obey(line)));
    }

    @Override
    public void changed() {}

    @Override
    public void heard(ChatLine line) {
        console.tell(TEXT.get("lan.said", line.from(), line.text()));
    }

    private void follow(ClassOverview fresh) {
        ClassOverview before = overview;
        overview = fresh;
        Set<String> known =
                before.pupils().stream().map(ClassOverview.Row::name).collect(Collectors.toSet());
        fresh.pupils().stream()
                .filter(pupil -> !known.contains(pupil.name()))
                .forEach(pupil -> console.tell(TEXT.get("class.joined", pupil.name())));
        if (!fresh.answers().isEmpty() && !fresh.answers().equals(before.answers())) {
            console.tell(Words.sentences(fresh.answered(), fresh.outcome()));
        }
        Set<String> told = before.games().stream().map(TerminalClass::news).collect(Collectors.toSet());
        fresh.games().stream()
                .map(TerminalClass::news)
                .filter(news -> !told.contains(news))
                .forEach(console::tell);
    }

    private static String news(ClassGame game) {
        return TEXT.get(
                        "class.game",
                        game.number(),
                        game.title(),
                        game.isRunning() ? "" : game.outcome(),
                        game.reviewWords())
                .strip();
    }

    /** Returns whether to go on. */
    private boolean obey(TypedLine typed) throws IOException {
        switch (typed.command()) {
            case "quit", "exit" -> {
                return false;
            }
            case "" -> {}
            case "next" -> turnTo(shown + 1);
            case "back" -> turnTo(shown - 1);
            case "ask" -> ask(typed.argument());
            case "answers" -> control.showAnswers();
            case "go" -> control.carryOn();
            case "call" -> control.callToBoard();
            case "pair" -> control.pair(overview.free(), emptyBoard, List.of());
            case "stop" -> control.stopGames();
            case "lock", "unlock" -> control.lock(typed.command().equals("lock"));
            case "out" -> putOut(typed.argument());
            case "say" -> guest.say(typed.argument());
            case "who" -> console.print(Console.harmless(people()));
            default -> console.print(TEXT.get("class.help"));
        }
        return true;
    }

    private void turnTo(int index) throws IOException {
        if (index < 0 || index >= pages.size()) {
            console.tell(TEXT.get("class.noPage"));
            return;
        }
        shown = index;
        Page page = pages.get(index).page;
        String words = PageExercise.of(page).task().prompt();
        control.show(new Snapshot(pages.get(index).lesson, page.cursor()), page.title(), words);
        console.print(Console.harmless(page.title() + "\n" + words));
    }

    private void ask(String prompt) {
        if (shown < 0) {
            console.tell(TEXT.get("class.nothingShown"));
            return;
        }
        ClassQuestion question = ClassQuestion.of(pages.get(shown).page, pages.get(shown).name);
        control.ask(prompt.isEmpty() ? question : new ClassQuestion(question.lesson(), prompt, List.of()));
    }

    private void putOut(String name) {
        if (overview.pupils().stream().anyMatch(pupil -> pupil.name().equals(name))) {
            control.putOut(name);
        } else {
            console.tell(TEXT.get("class.nobody", name));
        }
    }

    private String people() {
        return overview.pupils().isEmpty()
                ? overview.arrivals()
                : overview.pupils().stream()
                        .map(pupil -> pupil.name() + ": " + overview.stateOf(pupil))
                        .collect(Collectors.joining("\n"));
    }
}
