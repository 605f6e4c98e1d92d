package fivefold.lan.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import fivefold.lan.Address;
import fivefold.lan.Secrets;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A token that is kept on disk, so that a guest whose program was killed gets the same seat again. Each running guest
 * locks one of its own, so two on one machine are never taken for each other.
 */
public final class SeatToken implements AutoCloseable {
    private static final int MOST = 64;
    private static final int SECRET_BYTES = 32;

    /** Closing any channel to a file drops this process's lock on it, so one that is held is not opened again. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final String secret;
    private final Runnable release;

    private SeatToken(String secret, Runnable release) {
        this.secret = secret;
        this.release = release;
    }

    /** Where the home folder cannot be written, the ticket lasts only as long as the program. */
    public static SeatToken take(Path home) {
        try {
            Path folder = Files.createDirectories(home.resolve("lan"));
            for (int number = 1; number <= MOST; number++) {
                SeatToken ticket = tryToTake(folder.resolve("ticket-" + number));
                if (ticket != null) {
                    return ticket;
                }
            }
        } catch (IOException unwritable) {
            // A fresh one serves.
        }
        return new SeatToken(Secrets.newToken(), () -> {});
    }

    /** Each room gets a token of its own, so that no host learns one that is good elsewhere. */
    public Invitation to(Address address, String code, String name, boolean watching) {
        String room = String.join(
                "\n",
                secret,
                address.toString(),
                code.strip().toUpperCase(Locale.ROOT),
                name,
                Boolean.toString(watching));
        return new Invitation(
                address,
                code,
                name,
                UUID.nameUUIDFromBytes(room.getBytes(UTF_8)).toString(),
                watching);
    }

    @Override
    public void close() {
        release.run();
    }

    private static @Nullable SeatToken tryToTake(Path file) throws IOException {
        if (!HELD.add(file)) {
            return null;
        }
        FileChannel channel =
                FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
        Runnable release = () -> {
            try (channel) {
                HELD.remove(file);
            } catch (IOException gone) {
                // The lock goes with the channel.
            }
        };
        if (channel.tryLock() == null) {
            release.run();
            return null;
        }
        ByteBuffer secret = ByteBuffer.allocate(SECRET_BYTES);
        if (channel.read(secret, 0) != SECRET_BYTES) {
            secret = ByteBuffer.wrap(Secrets.newToken().getBytes(UTF_8));
            channel.write(secret.duplicate(), 0);
        }
        return new SeatToken(new String(secret.array(), UTF_8), release);
    }
}
