package fivefold.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import fivefold.game.text.Messages;
import fivefold.lan.Address;
import fivefold.lan.Discovery;
import fivefold.lan.LanException;
import fivefold.lan.room.RoomConnection;
import fivefold.records.RecordException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Joins a room, or lists those that are open. */
@Command(name = "join", sortOptions = false)
final class JoinCommand implements CliCommand {
    private static final Messages TEXT = Messages.of(JoinCommand.class);
    private static final long LOOKING_MILLIS = 4_000;

    /** A room that has just opened, or that is on a poor network, takes longer to be heard. */
    private static final int MOST_LOOKS = 3;

    private final StudyFiles studies;
    private final Path home;
    private final Console console;

    @Parameters(arity = "0..1", paramLabel = "HOST:PORT", descriptionKey = "join.address")
    private @Nullable String named;

    @Mixin
    private final GuestOptions own = new GuestOptions();

    @Option(names = "--watch")
    private boolean watching;

    JoinCommand(StudyFiles studies, Path home, Console console) {
        this.studies = studies;
        this.home = home;
        this.console = console;
    }

    @Override
    public ExitStatus run() throws RecordException, IOException {
        RoomRecord record = own.record(studies, home);
        Address address = named == null ? pick() : Address.parse(named);
        if (address == null) {
            return ExitStatus.DONE;
        }
        String code = own.code().isEmpty() && (named == null || console.isTypedAt()) ? ask("lan.askCode") : own.code();
        Terminal terminal = new Terminal(console);
        try (RoomConnection connection = RoomConnection.asGuest(address, code, own.name(), watching, home, terminal)) {
            new TerminalRoom(connection.guest(), terminal, record, new FinishedGameSaver(home, console), "")
                    .run(console);
        }
        return ExitStatus.DONE;
    }

    /** Null if the user picks none. */
    private @Nullable Address pick() throws IOException {
        List<Discovery.Found> rooms = look();
        if (rooms.isEmpty()) {
            throw new LanException(TEXT.get("lan.noneFound"));
        }
        for (int index = 0; index < rooms.size(); index++) {
            Discovery.Found room = rooms.get(index);
            console.print(TEXT.get(
                    room.isClass() ? "lan.foundClass" : "lan.foundGame",
                    index + 1,
                    room.address().toString(),
                    room.name()));
        }
        String answer = ask("lan.askRoom");
        int number = answer.matches("\\d{1,3}") ? Integer.parseInt(answer) : 0;
        return answer.isEmpty()
                ? null
                : number >= 1 && number <= rooms.size() ? rooms.get(number - 1).address() : Address.parse(answer);
    }

    private static List<Discovery.Found> look() {
        AtomicReference<List<Discovery.Found>> found = new AtomicReference<>(List.of());
        Discovery discovery = Discovery.browse(found::set);
        try (discovery) {
            int looks = 0;
            do {
                Thread.sleep(LOOKING_MILLIS);
            } while (++looks < MOST_LOOKS && requireNonNull(found.get()).isEmpty());
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
        return requireNonNull(found.get());
    }

    private String ask(String key) throws IOException {
        console.tell(TEXT.get(key));
        return requireNonNullElse(console.readLine(), "").strip();
    }
}
