package fivefold.records.recovery;

import fivefold.game.text.Messages;
import fivefold.records.files.HeldFiles;
import fivefold.records.files.Progress;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The folder of journals. Several running programs may share it: each touches only its own and the abandoned ones. */
public final class JournalFolder {
    static final Messages TEXT = Messages.of(JournalFolder.class);

    /** The time at which a journal was made, the process that made it, and a number. */
    private static final Pattern FILE_NAME = Pattern.compile("(\\d+-(\\d{1,18})-\\d+)(?:"
            + Pattern.quote(Journal.EXTENSION) + "|" + Pattern.quote(Journal.LOCK_EXTENSION) + ")");

    private static final AtomicInteger MADE = new AtomicInteger();

    private final Path folder;

    public JournalFolder(Path folder) {
        this.folder = folder.toAbsolutePath();
    }

    /** Does not touch the disk. */
    public Journal newJournal() {
        long process = ProcessHandle.current().pid();
        return new Journal(folder, System.currentTimeMillis() + "-" + process + "-" + MADE.incrementAndGet());
    }

    /** Why a journal could not be written, in a sentence for the user. */
    public String explain(Throwable failure) {
        return TEXT.get("unwritable", folder, reasonFor(failure));
    }

    /**
     * Takes over the journals that no running program holds. A sound one stays where it is, so another crash loses
     * nothing. Cancelling leaves the rest for the next start.
     */
    public Recovered recover(Progress progress) {
        List<Recovered.Entry> records = new ArrayList<>();
        List<String> faults = new ArrayList<>();
        try {
            for (Map.Entry<String, Long> found : list().entrySet()) {
                Journal journal = new Journal(folder, found.getKey());
                Draft draft =
                        journal.claim(() -> ProcessHandle.of(found.getValue()).isEmpty())
                                ? recover(journal, progress, faults)
                                : null;
                if (draft != null) {
                    records.add(new Recovered.Entry(draft, journal));
                }
            }
        } catch (IOException failure) {
            faults.add(TEXT.get("unreadable", folder, reasonFor(failure)));
        }
        return new Recovered(records, faults);
    }

    private @Nullable Draft recover(Journal journal, Progress progress, List<String> faults) throws IOException {
        try {
            Draft draft = Files.exists(journal.file()) ? replay(journal, progress, faults) : null;
            if (draft != null && !draft.isOnFile()) {
                return draft;
            }
            journal.discard();
        } catch (IOException | CancellationException | OutOfMemoryError failure) {
            String reason = progress.cancelled() ? TEXT.get("reason.cancelled") : reasonFor(failure);
            faults.add(TEXT.get("unreadable", journal.file(), reason));
            journal.close();
        }
        return null;
    }

    private @Nullable Draft replay(Journal journal, Progress progress, List<String> faults) throws IOException {
        JournalContent replay = JournalContent.of(journal.file(), progress);
        Draft draft = replay.draft();
        if (replay.condition() != JournalContent.Condition.SOUND) {
            Path aside = placeAside(journal);
            if (draft == null) {
                HeldFiles.move(journal.file(), aside);
                boolean later = replay.condition() == JournalContent.Condition.LATER_VERSION;
                faults.add(later ? TEXT.get("later", aside) : TEXT.get("damaged", aside));
            } else {
                Files.copy(journal.file(), aside);
                try (FileChannel file = FileChannel.open(journal.file(), StandardOpenOption.WRITE)) {
                    file.truncate(replay.end());
                }
                faults.add(TEXT.get("partial", draft.name(), aside));
            }
        }
        journal.resume(replay);
        return draft;
    }

    private Path placeAside(Journal journal) throws IOException {
        Path aside = Files.createDirectories(folder.resolve("set-aside"));
        return IntStream.iterate(0, copy -> copy + 1)
                .mapToObj(copy -> aside.resolve(journal.id() + "0".repeat(copy) + Journal.EXTENSION))
                .filter(file -> !Files.exists(file))
                .findFirst()
                .orElseThrow();
    }

    /** The identifiers, oldest first, each with the process that made it. */
    private SortedMap<String, Long> list() throws IOException {
        SortedMap<String, Long> makers = new TreeMap<>();
        if (Files.isDirectory(folder)) {
            try (Stream<Path> files = Files.list(folder)) {
                files.map(file -> FILE_NAME.matcher(file.getFileName().toString()))
                        .filter(Matcher::matches)
                        .forEach(name -> makers.put(name.group(1), Long.valueOf(name.group(2))));
            }
        }
        return makers;
    }

    private static String reasonFor(Throwable failure) {
        if (failure instanceof OutOfMemoryError) {
            return TEXT.get("reason.memory");
        }
        if (failure instanceof AccessDeniedException) {
            return TEXT.get("reason.denied");
        }
        if (failure instanceof FileAlreadyExistsException) {
            return TEXT.get("reason.inTheWay");
        }
        String reason = failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
        return reason == null ? TEXT.get("reason.unknown") : reason;
    }
}
