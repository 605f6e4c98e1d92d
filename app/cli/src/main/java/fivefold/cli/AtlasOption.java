package fivefold.cli;

import fivefold.database.atlas.InstalledAtlas;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which atlas a command uses: the one that is named, or else the user's own, which begins as a copy of the shipped one. */
final class AtlasOption {
    private static final Messages TEXT = Messages.of(AtlasOption.class);

    @Option(names = "--store", paramLabel = "FILE", descriptionKey = "atlas.store")
    private @Nullable Path store;

    InstalledAtlas in(Path home) {
        return store == null ? InstalledAtlas.in(home) : InstalledAtlas.only(store);
    }

    InstalledAtlas toRead(Path home) throws RecordException {
        if (store != null && !Files.exists(store)) {
            throw new RecordException(store.toString(), TEXT.get("atlas.missing"));
        }
        return in(home);
    }
}
