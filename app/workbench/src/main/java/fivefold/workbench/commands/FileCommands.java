package fivefold.workbench.commands;

import fivefold.game.Position;
import fivefold.session.files.Opener;
import fivefold.session.files.Saver;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.settings.Settings;
import fivefold.workbench.files.FileDialogs;
import fivefold.workbench.shell.MainWindow;
import jakarta.inject.Named;
import java.nio.file.Path;
import java.util.List;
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
        void run(Opener opener, FileDialogs dialogs) {
            dialogs.chooseToOpen().forEach(opener::open);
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
            saver.mayClose(List.of(document)).onResult(agreed -> openRecords.close(document));
        }
    }

    public static final class Quit {
        @Execute
        void run(MainWindow window) {
            window.close();
        }
    }
}
