package fivefold.session.tasks;

import fivefold.records.RecordException;
import fivefold.records.files.Progress;
import fivefold.study.proof.ProofStorage;
import java.util.ArrayList;
import java.util.List;

/** Work that draws on several files, and goes on without one that cannot be read. */
public final class PartialWork {
    private final Progress progress;
    private final List<String> faults = new ArrayList<>();

    public PartialWork(Progress progress) {
        this.progress = progress;
    }

    public <T> T orElse(Work<T> part, T otherwise) {
        try {
            return part.run(progress);
        } catch (RecordException | ProofStorage.Failure fault) {
            faults.add(String.valueOf(fault.getMessage()));
            return otherwise;
        }
    }

    public List<String> faults() {
        return List.copyOf(faults);
    }
}
