package fivefold.product.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Study;
import fivefold.product.window.Diary.Event;
import fivefold.records.files.Progress;
import fivefold.records.files.RecordFiles;
import fivefold.records.json.JsonRecordFormat;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.records.StoredFile;
import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.eclipse.e4.ui.workbench.IWorkbench;
import org.eclipse.swt.widgets.Display;
import org.junit.jupiter.api.Test;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;

/** Kills the product at random moments of editing and saving. {@code -Dfivefold.kills=200} makes a soak of it. */
class KillIT extends OnDesktop {
    private static final String SAVED = "study.json";
    private static final String UNTITLED = "Untitled";
    private static final String DIARY = "diary.tsv";
    private static final int FEW = 3;
    private static final int KILLS = Integer.getInteger("fivefold.kills", FEW);

    /** Large enough for a kill to land within a save. */
    private static final Chapter LIBRARY =
            Chapter.of(Position.empty(Rule.FREESTYLE, 15)).withRoot(library(4, 8));

    private final Random random = new Random(Long.getLong("fivefold.seed", 1));

    @Test
    void noRecordIsEverUnreadableAndTheEditsComeBack() throws Exception {
        Path file = desktop.document(SAVED);
        Study study = Study.of(LIBRARY).withChapters(List.of(Chapter.of(LIBRARY.start()), LIBRARY));
        new RecordFiles(List.of(new JsonRecordFormat())).write(study, file, Progress.NONE);
        desktop.stopAnalysis();
        Diary diary = new Diary(Files.createFile(desktop.document(DIARY)));
        Set<String> cutSaves = new HashSet<>();

        for (int kill = 1; kill <= KILLS; kill++) {
            editUntilKilled(diary, file);
            assertThat(read(file).chapter(1)).isEqualTo(LIBRARY);
            List<String> drafts = Stream.of(file.getParent().toFile().list())
                    .filter(name -> name.endsWith(".tmp"))
                    .toList();
            assertThat(drafts).hasSizeLessThan(2);
            cutSaves.addAll(drafts);
            if (kill % 10 == 0) {
                killWhileStarting(file);
            }
        }
        desktop.visit(Reporting.class);

        // The journals of the two records outlast a quit, and the kills have left no others.
        assertThat(desktop.home().resolve("recovery").toFile().list())
                .filteredOn(name -> !name.endsWith(".lock"))
                .hasSizeLessThanOrEqualTo(2);
        List<Long> losses = Stream.of(SAVED, UNTITLED)
                .flatMap(name -> diary.lostMillis(name).stream())
                .toList();
        assertThat(losses).hasSize(2 * KILLS);
        System.out.printf(
                "%d kills, %d within a save; %d edits; the oldest lost edit was made %d ms before its kill%n",
                KILLS, cutSaves.size(), diary.count(Event.SHOWN), Collections.max(losses));
        // Only a soak is held to the clock, as a build machine may stall for any length of time.
        if (KILLS > FEW) {
            assertThat(Collections.max(losses)).isLessThanOrEqualTo(2000);
        }
    }

    private void editUntilKilled(Diary diary, Path file) throws Exception {
        long edits = diary.count(Event.SHOWN);
        Process process = desktop.start(Editing.class, file);
        try {
            while (process.isAlive() && diary.count(Event.SHOWN) == edits) {
                Thread.sleep(100);
            }
            Thread.sleep(random.nextInt(3000));
        } finally {
            desktop.kill(process);
        }
        diary.note(Event.KILLED, "", "");
    }

    /** The recovery itself may be cut short. */
    private void killWhileStarting(Path file) throws Exception {
        Process process = desktop.start(Idle.class, file);
        Thread.sleep(random.nextInt(4000));
        desktop.kill(process);
    }

    private static Node library(int width, int depth) {
        List<Node> level = List.of();
        for (int row = 0; row < depth; row++) {
            List<Node> below = level;
            level = new ArrayList<>();
            for (int column = 0; column < width; column++) {
                level.add(Node.of(Point.of(column, row), Notes.NONE, below));
            }
        }
        return Node.EMPTY_ROOT.withChildren(level);
    }

    /** Notes what the start has brought back, and from then on every edit. */
    private static OpenRecords keepDiary(Player player) {
        Diary diary = new Diary(player.document(DIARY));
        BundleContext bundle = FrameworkUtil.getBundle(OpenRecords.class).getBundleContext();
        OpenRecords openRecords = bundle.getService(bundle.getServiceReference(IWorkbench.class))
                .getApplication()
                .getContext()
                .get(OpenRecords.class);
        Screen.eventually(() -> assertThat(Screen.read(() -> openRecords.showing(player.document(SAVED))))
                .isNotNull());
        Display.getDefault().syncExec(() -> {
            Map<String, String> states = statesOn(openRecords);
            assertThat(openRecords.documents()).hasSameSizeAs(states.keySet());
            assertThat(openRecords
                            .showing(player.document(SAVED))
                            .kept()
                            .study()
                            .chapter(1))
                    .isEqualTo(LIBRARY);
            List.of(SAVED, UNTITLED).forEach(name -> diary.note(Event.FOUND, name, states.getOrDefault(name, "none")));
            openRecords
                    .changed()
                    .listen(() -> statesOn(openRecords).forEach((name, state) -> {
                        if (!state.equals(states.put(name, state))) {
                            diary.note(Event.SHOWN, name, state);
                        }
                    }));
        });
        return openRecords;
    }

    /** For each record a checksum of its first chapter, which is the one that is edited. */
    private static Map<String, String> statesOn(OpenRecords openRecords) {
        Map<String, String> states = new HashMap<>();
        for (Document document : openRecords.documents()) {
            ByteArrayOutputStream json = new ByteArrayOutputStream();
            assertThatCode(() -> new JsonRecordFormat()
                            .write(Study.of(document.kept().study().chapter(0)), json, done -> {}))
                    .doesNotThrowAnyException();
            CRC32 checksum = new CRC32();
            checksum.update(json.toByteArray());
            states.put(document.name(), Long.toHexString(checksum.getValue()));
        }
        return states;
    }

    static class Editing implements Visit {
        @Override
        public void play(Player player) {
            OpenRecords openRecords = keepDiary(player);
            Document saved = Screen.read(() -> openRecords.showing(player.document(SAVED)));
            if (!saved.file().matches(StoredFile.lookAt(saved.file().path()))) {
                // The kill came between the end of a save and the journal's learning of it.
                player.press("ctrl+s");
                player.answer("File Changed", "Replace");
            }
            if (Screen.read(openRecords::documents).size() == 1) {
                player.press("ctrl+c ctrl+v");
                Screen.expectTitle("*" + UNTITLED);
            }
            Random random = new Random(new Diary(player.document(DIARY)).count(Event.KILLED));
            while (true) {
                Document next = Screen.read(openRecords::documents).get(random.nextInt(2));
                Display.getDefault().syncExec(() -> openRecords.activate(next));
                switch (random.nextInt(8)) {
                    case 0 -> player.press("Home");
                    case 1 -> player.press("ctrl+z");
                    case 2, 3 -> player.press("ctrl+t w o r d Escape");
                    default ->
                        player.click(
                                Point.of(random.nextInt(15), random.nextInt(15)).toString());
                }
                if (next.equals(saved) && random.nextInt(3) == 0) {
                    // Twice, as impatient people do: the two saves must not run at once.
                    player.choose("File", "Save");
                    player.choose("File", "Save");
                }
            }
        }
    }

    static class Idle implements Visit {
        @Override
        public void play(Player player) {
            Screen.control("board");
        }
    }

    static class Reporting implements Visit {
        @Override
        public void play(Player player) {
            keepDiary(player);
            player.quit();
        }
    }
}
