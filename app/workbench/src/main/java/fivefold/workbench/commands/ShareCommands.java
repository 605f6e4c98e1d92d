package fivefold.workbench.commands;

import fivefold.session.records.Document;
import fivefold.workbench.share.ShareActions;
import org.eclipse.e4.core.di.annotations.Execute;

/** The commands that make diagrams and reports. */
public final class ShareCommands {
    private ShareCommands() {}

    public static final class ExportDiagram {
        @Execute
        void run(ShareActions shareActions, Document document) {
            shareActions.exportDiagram(document);
        }
    }

    public static final class CopyDiagram {
        @Execute
        void run(ShareActions shareActions, Document document) {
            shareActions.copyDiagram(document);
        }
    }

    public static final class ExportReport {
        @Execute
        void run(ShareActions shareActions, Document document) {
            shareActions.exportReport(document);
        }
    }
}
