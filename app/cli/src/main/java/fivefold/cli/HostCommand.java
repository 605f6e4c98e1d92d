package fivefold.cli;

import fivefold.game.play.Player;
import fivefold.game.play.Seat;
import fivefold.game.text.Messages;
import fivefold.lan.Address;
import fivefold.lan.Interfaces;
import fivefold.lan.LanException;
import fivefold.lan.Secrets;
import fivefold.lan.host.HostOptions;
import fivefold.lan.host.RoomServer;
import fivefold.lan.host.SavedRoom;
import fivefold.lan.room.RoomConnection;
import fivefold.records.RecordException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Opens a room for a game, and plays in it. */
@Command(name = "host", sortOptions = false)
final class HostCommand implements CliCommand {
    private static final Messages TEXT = Messages.of(HostCommand.class);

    private final StudyFiles studies;
    private final Path home;
    private final Console console;

    @Option(names = "--port", paramLabel = "PORT", converter = OptionValues.Port.class)
    private int port = Address.USUAL_PORT;

    @Option(names = "--bind", paramLabel = "ADDRESS")
    private String bind = Interfaces.chosen();

    @Option(
            names = {"--color", "--colour"},
            paramLabel = "COLOR")
    private String colour = "black";

    @Mixin
    private final GuestOptions own = new GuestOptions();

    @Mixin
    private final GameOptions options = new GameOptions();

    @Option(names = "--new")
    private boolean afresh;

    @Option(names = "--unlisted")
    private boolean unlisted;

    HostCommand(StudyFiles studies, Path home, Console console) {
        this.studies = studies;
        this.home = home;
        this.console = console;
    }

    @Override
    public ExitStatus run() throws RecordException, IOException {
        RoomRecord record = own.record(studies, home);
        Terminal terminal = new Terminal(console);
        try (RoomConnection connection = RoomConnection.asHost(open(terminal), home, terminal)) {
            console.tell(connection.invitation());
            new TerminalRoom(
                            connection.guest(),
                            terminal,
                            record,
                            new FinishedGameSaver(home, console),
                            connection.invitation())
                    .run(console);
        }
        return ExitStatus.DONE;
    }

    private RoomServer open(Terminal terminal) throws LanException {
        Seat seat = switch (colour.toLowerCase(Locale.ROOT)) {
            case "black" -> Seat.FIRST;
            case "white" -> Seat.SECOND;
            case "random" -> ThreadLocalRandom.current().nextBoolean() ? Seat.FIRST : Seat.SECOND;
            default -> throw new UsageException(TEXT.get("value.notOneOf", colour, "black, white, random"));
        };
        String code = own.code().isEmpty() ? Secrets.newCode() : own.code();
        HostOptions hosting = new HostOptions(
                home,
                bind,
                port,
                code,
                own.name(),
                !unlisted,
                warning -> terminal.execute(() -> terminal.warn(warning)));
        SavedRoom adjourned = SavedRoom.find(home, port, terminal::warn);
        if (adjourned == null || afresh || !(own.code().isEmpty() || Secrets.sameCode(code, adjourned.code()))) {
            if (adjourned != null) {
                terminal.warn(TEXT.get("lan.setAside", Integer.toString(port)));
            }
            return RoomServer.ofGame(hosting, options.terms(Player.human(""), Player.human(""), false), seat);
        }
        RoomServer server = RoomServer.resuming(hosting, adjourned);
        terminal.warn(TEXT.get("lan.resumed", adjourned.game().moves().size()));
        return server;
    }
}
