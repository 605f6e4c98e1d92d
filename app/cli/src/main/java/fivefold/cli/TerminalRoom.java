package fivefold.cli;

import fivefold.game.GameException;
import fivefold.game.play.Action;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.lan.ChatLine;
import fivefold.lan.LanException;
import fivefold.lan.PupilView;
import fivefold.lan.client.GameState;
import fivefold.lan.client.Guest;
import fivefold.lan.client.RoomWords;
import fivefold.records.RecordException;
import fivefold.study.play.ScoreSheet;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Takes part in a room by typed lines: as a player, a spectator or a pupil. */
final class TerminalRoom implements Guest.Listener {
    private static final Messages TEXT = Messages.of(TerminalRoom.class);

    private final Guest guest;
    private final Terminal terminal;
    private final RoomRecord record;
    private final FinishedGameSaver played;

    private final String invitation;
    private final List<String> news = new ArrayList<>();
    private final FoulWarning bans = new FoulWarning();
    private final SettledComment comment = new SettledComment(System::nanoTime);
    private final ScriptPacer pacer;
    private @Nullable RecordException unsaved;

    /** {@code invitation} is what a host passes on to its guests; empty for a guest. */
    TerminalRoom(Guest guest, Terminal terminal, RoomRecord record, FinishedGameSaver played, String invitation) {
        this.guest = guest;
        this.pacer = new ScriptPacer(guest);
        this.terminal = terminal;
        this.record = record;
        this.played = played;
        this.invitation = invitation;
    }

    /** Until {@code quit}, the end of input, or the end of the room. A game that the network cuts short is a failure. */
    void run(Console console) throws IOException, RecordException {
        guest.listen(this);
        TypedLine line = null;
        do {
            if (line == null) {
                terminal.runEvents();
            }
            show();
            line = terminal.nextLine(pacer::isDue);
        } while (guest.state() != Guest.State.ENDED && (line == null || obey(line)));
        terminal.finish();
        if (unsaved != null) {
            throw unsaved;
        }
        if (record.saved() != null) {
            console.tell(TEXT.get("play.saved", record.saved()));
        }
        GameState game = guest.game();
        boolean cutShort = guest.state() == Guest.State.RECONNECTING ? TypedLine.END.equals(line) : guest.hasFailed();
        if (cutShort && (game == null || !game.game().isOver())) {
            throw new LanException(RoomWords.trouble(guest));
        }
    }

    @Override
    public void changed() {
        pacer.noteChange();
        GameState game = guest.game();
        PupilView lesson = guest.lesson();
        if (game != null && game.seatOf(guest.name()) != null) {
            played.follow(
                    game.game(),
                    () -> ScoreSheet.of(game.game(), LocalDate.now(ZoneId.systemDefault()))
                            .chapter(0));
        }
        try {
            if (game != null) {
                record.follow(game);
            } else if (lesson != null && lesson.kind() == PupilView.Kind.COACH) {
                record.follow(lesson);
            }
        } catch (RecordException fault) {
            noteUnsaved(fault);
        }
    }

    @Override
    public void handedOut(Study handout) {
        news.add(RoomWords.handedOut());
        try {
            news.add(TEXT.get("play.saved", record.receive(handout)));
        } catch (RecordException fault) {
            noteUnsaved(fault);
        }
    }

    @Override
    public void heard(ChatLine line) {
        news.add(TEXT.get("lan.said", line.from(), line.text()));
    }

    @Override
    public void refused(String reason) {
        terminal.refuse(reason);
    }

    private void noteUnsaved(RecordException fault) {
        unsaved = fault;
        terminal.refuse(String.valueOf(fault.getMessage()));
    }

    private void show() throws IOException {
        for (String line : news) {
            terminal.say(line);
        }
        news.clear();
        GameState game = guest.game();
        PupilView lesson = guest.lesson();
        String trouble = RoomWords.trouble(guest);
        if (game != null) {
            boolean over = game.game().isOver() && game.game().proposal() == null;
            terminal.show(
                    game.now(), over ? "" : game.running() ? trouble : trouble + "\n" + invitation, game.running());
        } else if (lesson != null) {
            terminal.show(
                    lesson.heading(),
                    AsciiBoard.of(ChosenPosition.in(
                            lesson.place().chapter(), lesson.place().path())),
                    String.join(
                            "\n",
                            comment.at(lesson.place().position(), lesson.words()),
                            trouble,
                            lesson.signedFeedback(),
                            lesson.task(),
                            choicesIn(lesson)));
        }
    }

    private static String choicesIn(PupilView lesson) {
        return lesson.choices().stream()
                .map(choice -> (choice.id() + ": " + choice.label() + " " + choice.detail()).strip())
                .collect(Collectors.joining("\n"));
    }

    /** Returns whether to go on. */
    private boolean obey(TypedLine typed) throws IOException {

        try {
            switch (typed.command()) {
                case "quit", "exit" -> {
                    return false;
                }
                case "" -> {}
                case "help", "?" -> terminal.say(TEXT.get("lan.help"));
                case "say" -> guest.say(typed.argument());
                case "who" -> terminal.say((invitation + "\n" + people()).strip());
                case "save" -> save(typed);
                default -> act(typed);
            }
        } catch (GameException | RecordException refusal) {
            terminal.refuse(String.valueOf(refusal.getMessage()));
        }
        return true;
    }

    private void act(TypedLine typed) {
        GameState game = guest.game();
        if (guest.isOffered(typed.command())) {
            guest.choose(typed.command());
            return;
        }
        if (typed.command().equals("hint")) {
            throw new GameException(TEXT.get("lan.noHint"));
        }
        guest.act(
                game == null
                        ? Action.parse(typed.line())
                        : bans.check(typed.action(game.game()), game.game(), game.seatOf(guest.name())));
        pacer.noteAction();
    }

    private String people() {
        return guest.people().stream()
                .map(person -> TEXT.get(
                        "lan.person", person.name(), RoomWords.of(person.role()), RoomWords.of(person.presence())))
                .collect(Collectors.joining(" · "));
    }

    private void save(TypedLine typed) throws RecordException, IOException {
        Path file = typed.file(record.saved());
        if (record.saveAs(file)) {
            terminal.say(TEXT.get("play.saved", file));
        }
    }
}
