package fivefold.session.lan;

import fivefold.game.Rule;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.lan.classroom.Assignment;
import fivefold.records.files.Reading;
import fivefold.records.files.RecordFiles;
import fivefold.session.files.Formats;
import fivefold.session.records.Document;
import fivefold.session.tasks.Pending;
import fivefold.session.tasks.Scheduler;
import fivefold.session.tasks.Work;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Sets records as work for the class that the user leads. For the UI thread. */
public final class ClassWork {
    private static final Messages TEXT = Messages.of(ClassWork.class);

    private final LanService lanService;
    private final Scheduler scheduler;
    private final Formats formats;

    public ClassWork(LanService lanService, Scheduler scheduler, Formats formats) {
        this.lanService = lanService;
        this.scheduler = scheduler;
        this.formats = formats;
    }

    /** A record's name, as pupils and the roster know it. It is the one under which a learner's own results are kept. */
    public static String nameOf(Document document) {
        return Formats.baseName(document.name());
    }

    public void set(Document document, Assignment.Kind kind) {
        Study study = document.kept().study();
        String name = nameOf(document);
        set(progress -> Assignment.of(kind, name, study));
    }

    /** Each as a lesson or as puzzles, whichever it holds. They are set in this order. */
    public void set(List<Path> files) {
        if (files.isEmpty()) {
            return;
        }
        RecordFiles reader = formats.files();
        Path file = files.get(0);
        set(progress -> {
                    Study study = reader.read(file, Reading.under(Rule.FREESTYLE), progress)
                            .study();
                    return Assignment.of(
                            Assignment.Kind.suiting(study),
                            Formats.baseName(String.valueOf(file.getFileName())),
                            study);
                })
                .onEnd(() -> set(files.subList(1, files.size())));
    }

    private Pending<Assignment> set(Work<Assignment> making) {
        Pending<Assignment> made = scheduler.run(TEXT.get("work.setting"), making);
        made.onResult(assignment -> Optional.ofNullable(lanService.coachBoard()).ifPresent(coach -> {
            coach.control().set(assignment);
            lanService
                    .notices()
                    .inform(TEXT.get(
                            "work.set", assignment.name(), assignment.kind().title()));
        }));
        return made;
    }
}
