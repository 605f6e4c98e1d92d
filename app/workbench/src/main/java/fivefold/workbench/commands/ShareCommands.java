package fivefold.workbench.commands;

import fivefold.workbench.desk.Document;
import fivefold.workbench.share.Sharing;
import org.eclipse.e4.core.di.annotations.Execute;

/** The commands that make diagrams and reports. */
public final class ShareCommands {
    private ShareCommands() {}

    public static final class ExportDiagram {
        @Execute
        void run(Sharing sharing, Document document) {
            sharing.exportDiagram(document);
        }
    }

    public static final class CopyDiagram {
        @Execute
        void run(Sharing sharing, Document document) {
            sharing.copyDiagram(document);
        }
    }

    public static final class ExportReport {
        @Execute
        void run(Sharing sharing, Document document) {
            sharing.exportReport(document);
        }
    }
}
