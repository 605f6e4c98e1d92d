package fivefold.workbench.share;

import static java.util.Objects.requireNonNull;

import fivefold.game.GameException;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.files.RecordFiles;
import fivefold.reports.pages.Handout;
import fivefold.reports.pages.Report;
import fivefold.reports.pages.Worksheet;
import fivefold.reports.picture.PictureFormat;
import fivefold.scene.Picture;
import fivefold.session.board.DiagramSource;
import fivefold.session.events.Notices;
import fivefold.session.files.Formats;
import fivefold.session.files.Saver;
import fivefold.session.records.Document;
import fivefold.session.settings.Settings;
import fivefold.session.tasks.Pending;
import fivefold.session.tasks.Scheduler;
import fivefold.session.tasks.Work;
import fivefold.session.training.PuzzleService;
import fivefold.workbench.board.BoardSources;
import fivefold.workbench.ui.Problems;
import jakarta.inject.Inject;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.ImageTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.widgets.Display;

/** Makes diagrams and reports of the record in view. They are drawn and written off the UI thread. */
@Creatable
public final class ShareActions {
    private static final Messages TEXT = Messages.of(ShareActions.class);

    /** Sharp in print and on dense screens. */
    private static final int WIDTH = 1200;

    private final Scheduler scheduler;
    private final BoardSources boards;
    private final Saver saver;
    private final Settings settings;
    private final Notices notices;

    @Inject
    ShareActions(Scheduler scheduler, BoardSources boards, Saver saver, Settings settings, Notices notices) {
        this.saver = saver;
        this.scheduler = scheduler;
        this.boards = boards;
        this.settings = settings;
        this.notices = notices;
    }

    public void exportDiagram(Document document) {
        DiagramDialog dialog = new DiagramDialog(boards.diagramOf(document), settings);
        int answer = dialog.open();
        if (answer == DiagramDialog.COPY) {
            copy(dialog.picture());
        } else if (answer == Window.OK) {
            Picture picture = dialog.picture();
            choose(TEXT.get("diagram.saveTitle"), document, Formats.baseName(document.name()), "png", "svg")
                    .onResult(file -> {
                        PictureFormat format = requireNonNull(PictureFormat.of(file));
                        int width = format == PictureFormat.PNG ? WIDTH : PictureFormat.USUAL_WIDTH;
                        write(file, progress -> format.write(picture, width));
                    });
        }
    }

    /** With the choices of the last diagram. */
    public void copyDiagram(Document document) {
        DiagramSource source = boards.diagramOf(document);
        copy(source.picture(settings, 1, document.now().path().depth(), source.usualCaption()));
    }

    public void exportReport(Document document) {
        Study study = Study.of(document.kept().chapter());
        String name = Formats.baseName(document.name());
        try {
            Report.checkSize(study);
        } catch (RecordException tooLarge) {
            Problems.show(
                    TEXT.get("report.title"),
                    String.valueOf(tooLarge.in(document.name()).getMessage()));
            return;
        }
        choose(TEXT.get("report.title"), document, name, "html")
                .onResult(file -> write(file, progress -> Report.of(study, name)));
    }

    public void exportLesson(Document document, boolean worksheet) {
        Study lesson = document.kept().study();
        String name = Formats.baseName(document.name());
        String title = TEXT.get(worksheet ? "worksheet.title" : "lesson.title");
        Work<byte[]> making = progress -> {
            try {
                return worksheet ? Worksheet.of(lesson, name) : Handout.webPage(lesson, name);
            } catch (RecordException | GameException unfit) {
                throw new RecordException(name, String.valueOf(unfit.getMessage()));
            }
        };
        String suggested = worksheet ? TEXT.get("worksheet.name", name) : name;
        scheduler
                .run(title, making)
                .onResult(page ->
                        choose(title, document, suggested, "html").onResult(file -> write(file, progress -> page)));
    }

    public void exportPuzzles(Document document, PuzzleService puzzleService) {
        PuzzleSheetDialog dialog =
                new PuzzleSheetDialog(puzzleService.sets(document.kept().study(), Formats.baseName(document.name())));
        if (dialog.open() != Window.OK) {
            return;
        }
        String name = dialog.set().name();
        dialog.set().puzzles().get().onResult(puzzles -> {
            if (puzzles.puzzles().isEmpty()) {
                notices.warn(TEXT.get("puzzles.none", name));
                return;
            }
            choose(TEXT.get("worksheet.title"), document, name.replaceAll("[:：] ?", " - "), "html")
                    .onResult(file -> write(
                            file,
                            progress ->
                                    Worksheet.of(puzzles.spread(dialog.count()).problems(), name)));
        });
    }

    private void copy(Picture picture) {
        scheduler
                .run(
                        TEXT.get("diagram.drawing"),
                        progress -> new ImageData(
                                new ByteArrayInputStream(PictureFormat.PNG.write(picture, PictureFormat.USUAL_WIDTH))))
                .onResult(image -> {
                    Clipboard clipboard = new Clipboard(Display.getCurrent());
                    clipboard.setContents(new Object[] {image}, new Transfer[] {ImageTransfer.getInstance()});
                    clipboard.dispose();
                    notices.inform(TEXT.get("diagram.copied"));
                });
    }

    private void write(Path file, Work<byte[]> content) {
        saver.writeOther(
                file,
                TEXT.get("written", file.getFileName()),
                progress -> RecordFiles.write(content.run(progress), file));
    }

    private Pending<Path> choose(String title, Document near, String name, String... extensions) {
        return saver.askForOther(title, near.file().path(), name, List.of(extensions));
    }
}
