package fivefold.lan.host;

import fivefold.game.play.Game;
import fivefold.game.text.Messages;
import fivefold.lan.PrivateFiles;
import fivefold.lan.Role;
import fivefold.lan.wire.GameJson;
import fivefold.lan.wire.Message;
import fivefold.lan.wire.ProtocolViolation;
import fivefold.records.files.HeldFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a host keeps of its game, so that it can go on after being killed. The file holds the code and the players'
 * tokens, so only its owner may read it.
 */
public final class SavedRoom {
    private static final Messages TEXT = Messages.of(SavedRoom.class);
    private static final int VERSION = 1;

    private final Message stored;
    private final Game game;

    private SavedRoom(Message stored) {
        this.stored = stored;
        game = GameJson.read(stored.part("game"), null);
    }

    /** The unfinished game that was being hosted on a port, or null. A file that is no use is kept aside. */
    public static @Nullable SavedRoom find(Path home, int port, Consumer<String> warnings) {
        Path file = fileOf(home, port);
        try {
            Message stored = Message.read(Files.readAllBytes(file));
            if (stored.count("version") != VERSION) {
                throw new ProtocolViolation("version " + stored.count("version"));
            }
            SavedRoom found = new SavedRoom(stored);
            return found.game.isOver() || found.players().size() != 2 ? null : found;
        } catch (NoSuchFileException none) {
            return null;
        } catch (IOException | ProtocolViolation unusable) {
            warnings.accept(TEXT.get("adjournment.unusable", file, unusable.getMessage()));
            return null;
        }
    }

    public Game game() {
        return game;
    }

    public String code() {
        return stored.text("code");
    }

    String room() {
        return stored.text("room");
    }

    Message state() {
        return stored.part("game");
    }

    /** The host's own comes first. */
    List<Member> players() {
        return stored.parts("players").stream()
                .map(entry -> {
                    Member player = new Member(entry.text("token"), entry.text("name"), Role.PLAYER);
                    player.applied = entry.count("applied");
                    return player;
                })
                .toList();
    }

    static void keep(Path home, int port, String room, String code, RoomMembers roomMembers, Message state)
            throws IOException {
        List<Message> players = roomMembers.all().stream()
                .filter(member -> member.role == Role.PLAYER)
                .map(player -> Message.part()
                        .with("token", player.token)
                        .with("name", player.name)
                        .with("applied", player.applied))
                .toList();
        PrivateFiles.replace(
                fileOf(home, port),
                Message.part()
                        .with("version", VERSION)
                        .with("room", room)
                        .with("code", code)
                        .with("players", players)
                        .with("game", state)
                        .bytes());
    }

    /** Before another game takes the port. */
    static void setAside(Path home, int port) throws IOException {
        Path file = fileOf(home, port);
        if (Files.exists(file)) {
            HeldFiles.move(file, file.resolveSibling(file.getFileName() + ".bak"), StandardCopyOption.REPLACE_EXISTING);
        }
    }

    static void drop(Path home, int port) throws IOException {
        HeldFiles.deleteIfExists(fileOf(home, port));
    }

    private static Path fileOf(Path home, int port) {
        return home.resolve("lan").resolve("room-" + port + ".json");
    }
}
