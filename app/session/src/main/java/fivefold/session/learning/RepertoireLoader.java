package fivefold.session.learning;

import fivefold.coach.exercises.Drill;
import fivefold.database.progress.LearnerProgress;
import fivefold.game.GameException;
import fivefold.game.opening.Opening;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.files.Progress;
import fivefold.records.files.Reading;
import fivefold.records.files.RecordFiles;
import fivefold.session.events.Signal;
import fivefold.session.records.OpenRecords;
import fivefold.session.records.StoredFile;
import fivefold.session.tasks.Work;
import fivefold.study.atlas.AtlasSource;
import fivefold.study.lessons.Memory;
import fivefold.study.lessons.Repertoire;
import fivefold.study.lessons.RepertoireSource;
import fivefold.study.proof.ProofStorage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a learner's repertoires of their records: as they are now if they are open, and else from their files. */
public final class RepertoireLoader {
    private final OpenRecords openRecords;
    private final ProgressService progressService;
    private final Supplier<RecordFiles> files;
    private final Supplier<Reading> reading;
    private final AtlasSource atlas;
    /** Walking a study at every step would be too slow. */
    private final Map<RepertoireSource, Built> built = new ConcurrentHashMap<>();

    /** {@code source} is the very study, the state of the file, or the opening of a {@link FormerStudy}. */
    private record Built(Object source, Repertoire repertoire) {
        @SuppressWarnings("ReferenceEquality") // an edit gives a new study, and comparing trees could be slow
        boolean isOf(Object other) {
            return source == other || (other instanceof StoredFile file && file.equals(source));
        }
    }

    public RepertoireLoader(
            OpenRecords openRecords,
            ProgressService progressService,
            Supplier<RecordFiles> files,
            Supplier<Reading> reading,
            AtlasSource atlas) {
        this.atlas = atlas;
        this.openRecords = openRecords;
        this.progressService = progressService;
        this.files = files;
        this.reading = reading;
    }

    public Signal changed() {
        return progressService.changed();
    }

    /** Call it on the UI thread, and run the work on another. */
    public Work<List<LoadedRepertoire>> survey() {
        Map<Path, Study> open = new HashMap<>();
        openRecords
                .documents()
                .forEach(document -> Stream.ofNullable(document.file().path())
                        .forEach(file -> open.put(file, document.kept().study())));
        String name = progressService.learner();
        RecordFiles reader = files.get();
        Reading how = reading.get();
        return progress -> {
            LearnerProgress learner = progressService.load(name);
            built.keySet().retainAll(learner.repertoires());
            List<LoadedRepertoire> loaded = new ArrayList<>();
            for (RepertoireSource repertoireSource : learner.repertoires()) {
                try {
                    Repertoire repertoire = build(repertoireSource, open.get(repertoireSource.file()), reader, how);
                    loaded.add(new LoadedRepertoire(
                            repertoireSource,
                            new Drill(repertoire, learner.memories(Memory.Deck.DRILLS), progressService.now()),
                            ""));
                } catch (RecordException | GameException | ProofStorage.Failure fault) {
                    loaded.add(new LoadedRepertoire(repertoireSource, null, String.valueOf(fault.getMessage())));
                }
            }
            return loaded;
        };
    }

    /** The same for those that can be read. */
    public Work<List<Repertoire>> repertoires() {
        Work<List<LoadedRepertoire>> survey = survey();
        return progress -> survey.run(progress).stream()
                .flatMap(any -> Stream.ofNullable(any.drill()))
                .map(Drill::repertoire)
                .toList();
    }

    private Repertoire build(RepertoireSource named, @Nullable Study open, RecordFiles reader, Reading how)
            throws RecordException {
        Opening former = open == null ? FormerStudy.namedBy(named) : null;
        Object source = open != null ? open : former != null ? former : StoredFile.lookAt(named.file());
        Built known = built.get(named);
        if (known != null && known.isOf(source)) {
            return known.repertoire;
        }
        Study fromAtlas = former == null ? null : FormerStudy.from(atlas, former, named.branch());
        // Never cancelled half-way, or a large library would be read again at every step.
        Repertoire repertoire = fromAtlas != null
                ? Repertoire.of(fromAtlas, named.side(), null)
                : Repertoire.of(
                        open != null
                                ? open
                                : reader.read(named.file(), how, Progress.NONE).study(),
                        named.side(),
                        named.branch());
        built.put(named, new Built(source, repertoire));
        return repertoire;
    }
}
