package fivefold.workbench.commands;

import fivefold.game.Position;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.settings.Settings;
import fivefold.workbench.files.Opener;
import fivefold.workbench.files.Saver;
import fivefold.workbench.shell.MainWindow;
import jakarta.inject.Named;
import java.nio.file.Path;
import org.eclipse.e4.core.di.annotations.Execute;

/** The File menu. */
public final class FileCommands {
    private FileCommands() {}

    public static final class New {
        @Execute
        void run(OpenRecords openRecords, Settings settings) {
            Position board = NewBoardDialog.ask(settings);
            if (board != null) {
                openRecords.openBlank(board);
            }
        }
    }

    public static final class Open {
        @Execute
        void run(Opener opener) {
            opener.ask();
        }
    }

    public static final class OpenRecent {
        @Execute
        void run(Opener opener, @Named(CommandParameter.ID) String file) {
            opener.open(Path.of(file));
        }
    }

    public static final class OpenSample {
        @Execute
        void run(Opener opener, @Named(CommandParameter.ID) String file) {
            opener.openSample(Path.of(file));
        }
    }

    public static final class Save {
        @Execute
        void run(Saver saver, Document document) {
            saver.save(document);
        }
    }

    public static final class SaveAs {
        @Execute
        void run(Saver saver, Document document) {
            saver.saveAs(document);
        }
    }

    public static final class SavePosition {
        @Execute
        void run(Saver saver, Document document) {
            saver.savePosition(document);
        }
    }

    public static final class Close {
        @Execute
        void run(Saver saver, OpenRecords openRecords, Document document) {
            if (saver.mayClose(document)) {
                openRecords.close(document);
            }
        }
    }

    public static final class Quit {
        @Execute
        void run(MainWindow window) {
            window.close();
        }
    }
}
