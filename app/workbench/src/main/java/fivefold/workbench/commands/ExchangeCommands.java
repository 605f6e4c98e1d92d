package fivefold.workbench.commands;

import static java.util.Objects.requireNonNullElse;

import fivefold.records.RecordFormat;
import fivefold.session.files.Formats;
import fivefold.session.files.Saver;
import fivefold.session.records.Document;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.workbench.exchange.ExportDialog;
import fivefold.workbench.files.EncodingSwitcher;
import java.util.List;
import org.eclipse.e4.core.di.annotations.Execute;

/** The commands that deal with other programs' files. */
public final class ExchangeCommands {
    private ExchangeCommands() {}

    public static final class Reopen {
        @Execute
        void run(EncodingSwitcher switcher, Document document) {
            switcher.reopen(document);
        }
    }

    public static final class Export {
        @Execute
        void run(Saver saver, Formats formats, Settings settings, Document document) {
            List<RecordFormat> writers = formats.writers();
            RecordFormat last = formats.writer(settings.get(Setting.EXPORT_FORMAT));
            var export = ExportDialog.ask(document, writers, requireNonNullElse(last, writers.get(0)));
            if (export != null) {
                settings.set(Setting.EXPORT_FORMAT, export.format().id());
                saver.export(document, export);
            }
        }
    }
}
