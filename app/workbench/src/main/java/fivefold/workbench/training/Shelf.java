package fivefold.workbench.training;

import fivefold.coach.exercises.Drill;
import fivefold.database.progress.LearnerProgress;
import fivefold.game.GameException;
import fivefold.game.study.Study;
import fivefold.game.training.Memory;
import fivefold.game.training.Repertoire;
import fivefold.game.training.RepertoireSource;
import fivefold.records.RecordException;
import fivefold.records.files.Progress;
import fivefold.records.files.Reading;
import fivefold.records.files.RecordFiles;
import fivefold.workbench.desk.Desk;
import fivefold.workbench.desk.Signal;
import fivefold.workbench.desk.StoredFile;
import fivefold.workbench.tasks.Work;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Makes a learner's repertoires of their records: as they are on the desk if they are open, and else from their files. */
public final class Shelf {
    private final Desk desk;
    private final Learning learning;
    private final Supplier<RecordFiles> files;
    private final Supplier<Reading> reading;
    /** Walking a study at every step would be too slow. */
    private final Map<RepertoireSource, Built> built = new ConcurrentHashMap<>();

    /** {@code source} is the very study, or the state of the file. */
    private record Built(Object source, Repertoire repertoire) {
        @SuppressWarnings("ReferenceEquality") // an edit gives a new study, and comparing trees could be slow
        boolean isOf(Object other) {
            return source == other || (other instanceof StoredFile file && file.equals(source));
        }
    }

    public Shelf(Desk desk, Learning learning, Supplier<RecordFiles> files, Supplier<Reading> reading) {
        this.desk = desk;
        this.learning = learning;
        this.files = files;
        this.reading = reading;
    }

    public Signal changed() {
        return learning.changed();
    }

    /** Call it on the UI thread, and run the work on another. */
    public Work<List<Shelved>> survey() {
        Map<Path, Study> open = new HashMap<>();
        desk.documents()
                .forEach(document -> Stream.ofNullable(document.file())
                        .forEach(file -> open.put(file, document.kept().study())));
        String name = learning.learner();
        RecordFiles reader = files.get();
        Reading how = reading.get();
        return progress -> {
            LearnerProgress learner = learning.load(name);
            built.keySet().retainAll(learner.repertoires());
            List<Shelved> shelved = new ArrayList<>();
            for (RepertoireSource repertoireSource : learner.repertoires()) {
                try {
                    Study study = open.get(repertoireSource.file());
                    Object source = study != null ? study : StoredFile.lookAt(repertoireSource.file());
                    Built known = built.get(repertoireSource);
                    if (known == null || !known.isOf(source)) {
                        // Never cancelled half-way, or a large library would be read again at every step.
                        Study lines = study != null
                                ? study
                                : reader.read(repertoireSource.file(), how, Progress.NONE).study();
                        known = new Built(source, Repertoire.of(lines, repertoireSource.side(), repertoireSource.branch()));
                        built.put(repertoireSource, known);
                    }
                    shelved.add(new Shelved(
                            repertoireSource,
                            new Drill(known.repertoire, learner.memories(Memory.Deck.DRILLS), learning.now()),
                            ""));
                } catch (RecordException | GameException fault) {
                    shelved.add(new Shelved(repertoireSource, null, String.valueOf(fault.getMessage())));
                }
            }
            return shelved;
        };
    }

    /** The same for those that can be read. */
    public Work<List<Repertoire>> repertoires() {
        Work<List<Shelved>> survey = survey();
        return progress -> survey.run(progress).stream()
                .flatMap(any -> Stream.ofNullable(any.drill()))
                .map(Drill::repertoire)
                .toList();
    }
}
