package fivefold.cli;

import fivefold.database.proofs.ProofFile;
import fivefold.engine.Engine;
import fivefold.prover.search.Prover;
import fivefold.records.RecordException;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What proving and verifying work with, and for how long. */
final class ProofOptions {
    @Mixin
    private final WorkLimits limits = new WorkLimits();

    @Option(names = "--engine", paramLabel = "ENGINE", descriptionKey = "proof.engine")
    private String engine = Engine.DEFAULT_ID;

    @Option(names = "--store", paramLabel = "FILE", descriptionKey = "proof.store")
    private @Nullable Path store;

    ProofFile open(Path home) {
        return new ProofFile(store == null ? ProofFile.usualFile(home) : store);
    }

    Prover.Means means(ProofFile file, Engines engines) throws RecordException {
        return new Prover.Means(file, engines.find(engine), limits.threads());
    }

    BooleanSupplier startClock() {
        return limits.startClock();
    }
}
