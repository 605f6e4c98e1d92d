package fivefold.workbench.commands;

import fivefold.game.Position;
import fivefold.workbench.desk.Desk;
import fivefold.workbench.desk.Document;
import fivefold.workbench.files.Opener;
import fivefold.workbench.files.Saver;
import fivefold.workbench.settings.Settings;
import fivefold.workbench.shell.MainWindow;
import jakarta.inject.Named;
import java.nio.file.Path;
import org.eclipse.e4.core.di.annotations.Execute;

/** The File menu. */
public final class FileCommands {
    private FileCommands() {}

    public static final class New {
        @Execute
        void run(Desk desk, Settings settings) {
            Position board = NewBoardDialog.ask(settings);
            if (board != null) {
                desk.openBlank(board);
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
        void run(Opener opener, @Named(Value.ID) String file) {
            opener.open(Path.of(file));
        }
    }

    public static final class OpenSample {
        @Execute
        void run(Opener opener, @Named(Value.ID) String file) {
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
        void run(Saver saver, Desk desk, Document document) {
            if (saver.mayClose(document)) {
                desk.close(document);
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
