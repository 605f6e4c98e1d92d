package fivefold.database.atlas;

import fivefold.records.RecordException;
import fivefold.study.atlas.Atlas;
import fivefold.study.atlas.AtlasSource;
import fivefold.study.proof.ProofStorage;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The atlas that a user has: the one in the home folder once it has been grown, and until then the shipped one. */
public record InstalledAtlas(Path own, Path shipped) implements AtlasSource {
    private static final String NAME = "atlas.sqlite";

    public static InstalledAtlas in(Path home) {
        return new InstalledAtlas(
                home.resolve(NAME), Path.of(System.getProperty("fivefold.install", ""), "samples", NAME));
    }

    /** A file that is named, with nothing to fall back on. */
    public static InstalledAtlas only(Path file) {
        return new InstalledAtlas(file, file);
    }

    /** No file stays open in between, so growing the atlas or deleting it takes effect at once. */
    @Override
    public <T> @Nullable T ask(Function<Atlas, @Nullable T> question) {
        try (AtlasFile grown = new AtlasFile(own);
                AtlasFile original = new AtlasFile(shipped)) {
            return question.apply(new Atlas(grown.isEmpty() ? original : grown));
        } catch (RecordException fault) {
            throw new ProofStorage.Failure(fault);
        }
    }

    /** The user's own, which begins as a copy of the shipped one. */
    public AtlasFile toGrow() throws RecordException {
        try (AtlasFile grown = new AtlasFile(own);
                AtlasFile original = new AtlasFile(shipped)) {
            if (grown.isEmpty() && !original.isEmpty()) {
                grown.copy(original);
            }
        }
        return new AtlasFile(own);
    }
}
